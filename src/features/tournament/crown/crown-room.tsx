import { Crown, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Store } from '../../../platform/storage/store.ts';
import type { App } from '../../../table/feature.ts';
import { t } from '../../../text/translate.ts';
import { ContinueOwn } from '../own/entry.tsx';
import { roomTitle } from '../rooms/room-facts.ts';
import { STARS } from '../stored.ts';
import { startTournament } from '../table/start.ts';
import { type Attempt, crownCount, isCrownOpen, isUnderWay, latestAttempt } from './attempt.ts';
import { Ladder } from './ladder.tsx';
import { CrownCount, CrownPicture } from './picture.tsx';
import { CROWN_FELT, CROWN_ROOM } from './stages.ts';
import './crown-room.css';

// The Crown's part of the tournaments' page.

/** Beyond these, the number says it. */
const MOST_DRAWN = 12;

export function CrownTab({ store }: { store: Store }): VNode {
  const tournaments = store.value(STARS).current.value;
  return (
    <span class="felt-patch" data-felt={CROWN_FELT}>
      <CrownPicture />
      <b>{t('crown.brief')}</b>{' '}
      {isCrownOpen(tournaments) ? (
        <CrownCount count={crownCount(tournaments)} />
      ) : (
        <Lock role="img" aria-label={t('rooms.closed')} />
      )}
    </span>
  );
}

function wayIn(attempt: Attempt | null): string {
  if (attempt?.state === 'playing') return t('rooms.continue', { round: attempt.round });
  return attempt ? t('crown.play', { stage: attempt.state === 'next' ? attempt.stage : 0 }) : t('rooms.play');
}

export function CrownRoom({ app }: { app: App }): VNode {
  const { store, navigation } = app;
  const tournaments = store.value(STARS).current.value;
  const [count, latest] = [crownCount(tournaments), latestAttempt(store.activities.all.value)];
  const [isOpen, room] = [isCrownOpen(tournaments), roomTitle(CROWN_ROOM)];
  const attempt = latest && isUnderWay(latest) ? latest : null;
  const about = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    about.current!.querySelector('.is-playing, .is-next')?.scrollIntoView({ block: 'nearest' });
  }, [attempt?.stage]);
  return (
    <>
      <h2>{t('kind.crown')}</h2>
      <div
        ref={about}
        class={`about-room about-crown scrolls ${attempt ? 'attempted' : ''}`}
        tabIndex={0}
        role="group"
        aria-label={t('kind.crown')}
      >
        <div class={isOpen ? 'crown-stand' : 'crown-stand unlit'}>
          <CrownPicture />
        </div>
        <div class="crown-words">
          {isOpen && (
            <p class="crowns-won">
              <b>{t('crown.count', { count })}</b>{' '}
              <span class="crown-count won" aria-hidden="true">
                {Array.from({ length: Math.min(count, MOST_DRAWN) }, (_, index) => (
                  <Crown key={index} />
                ))}
              </span>
            </p>
          )}
          <p>{t('crown.about')}</p>
          <p class="aside">
            {t('crown.terms')} {latest?.state === 'out' && t('crown.lastAttempt', { stage: latest.stage })}
          </p>
        </div>
        <Ladder navigation={navigation} attempt={attempt} />
      </div>
      <div class="room-entry">
        <ContinueOwn app={app} />
        {isOpen ? (
          <button
            type="button"
            class="button gold"
            onClick={() => void navigation.start(startTournament(app, { crown: true }))}
          >
            {wayIn(latest)}
          </button>
        ) : (
          <p>
            <Lock aria-hidden /> {t('rooms.opensAfter', { room })}
          </p>
        )}
      </div>
    </>
  );
}
