import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Shelf, SHELVES, TROPHY_IDS, type TrophyId } from '../../model/trophies.ts';
import { htmlScene, type Scene } from '../../platform/stage/scenes.ts';
import { Sheet } from '../../platform/ui/sheet.tsx';
import { useDialog } from '../../platform/ui/use-dialog.tsx';
import { useLoaded } from '../../platform/ui/use-loaded.ts';
import type { App } from '../../table/feature.ts';
import { RoundDialog } from '../../table/replay/round-dialog.tsx';
import { explain, MessageError, msg } from '../../text/message.ts';
import { t } from '../../text/translate.ts';
import type { Earned, Earning } from './cabinet.ts';
import { howToEarn, isForTable, rewardOf, trophyName } from './catalogue.ts';
import { takeUnseen } from './news.ts';
import { TrophyPicture } from './picture.tsx';
import './shelf.css';
import { cabinetOf } from './upkeep.ts';

interface TrophyProps {
  trophy: TrophyId;
  earning: Earning | undefined;
  isNew: boolean;
  onOpen: (earning: Earning) => void;
}

function Trophy({ trophy, earning, isNew, onOpen }: TrophyProps): VNode {
  const look = rewardOf(trophy);
  const see = t(earning?.round ? 'trophies.seeRound' : 'trophies.seeResult');
  const parts = (
    <>
      <TrophyPicture id={trophy} />
      <span class="plank">
        <b>{t(trophyName(trophy))}</b>
      </span>{' '}
      {isNew && <span class="new">{t('trophies.new')}</span>}{' '}
      {!earning && <span class="visually-hidden">{t('trophies.notYet')}</span>}{' '}
      <span class="how">
        {isForTable(trophy) ? earning && <span aria-hidden>{see}</span> : t(howToEarn(trophy))}
        {earning && <ChevronRight aria-hidden />}
      </span>{' '}
      {look && <span class="reward">{t('trophies.gives', { look: msg(`look.${look}`) })}</span>}{' '}
    </>
  );
  return (
    <li data-trophy={trophy}>
      {earning ? (
        <button type="button" class="trophy earned" title={see} onClick={() => onOpen(earning)}>
          {parts}
          <span class="visually-hidden">{see}</span>
        </button>
      ) : (
        <div class="trophy">{parts}</div>
      )}
    </li>
  );
}

function readable<Entry>([entry]: Entry[]): Entry {
  if (entry) return entry;
  throw new MessageError(msg('trophies.unreadable'));
}

/** It scrolls the shelves alone: `scrollIntoView` would move a host page too. */
function showNewest(shelves: HTMLElement, earned: Earned): void {
  const [newest] = [...earned].sort(([, a], [, b]) => (b.time ?? 0) - (a.time ?? 0));
  if (!newest) return;
  const box = shelves.querySelector(`[data-trophy="${newest[0]}"]`)!.getBoundingClientRect();
  const view = shelves.getBoundingClientRect();
  if (box.bottom > view.bottom)
    shelves.scrollTop += box.top - view.top - Math.max(0, view.height - box.height) / 2;
}

function ShelfPage({ app }: { app: App }): VNode {
  const { store, navigation } = app;
  const cabinet = cabinetOf(app);
  const earned = cabinet.earned.value;
  const [id, [dialog, openDialog], [news, setNews]] = [useId(), useDialog(), useState<string[]>([])];
  const { failure, retry } = useLoaded(() => cabinet.catchUp(), [earned === null]);
  useEffect(
    () => void takeUnseen(store, cabinet).then((more) => setNews((all) => [...all, ...more])),
    [earned],
  );
  const shelves = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (earned) showNewest(shelves.current!, earned);
  }, [earned === null]);

  async function open(trophy: TrophyId, { source, entry: number, round }: Earning): Promise<void> {
    const here = navigation.place.peek();
    if (source) {
      const entry = number && readable((await store.list(source.list!.kind).entries(number, number)).entries);
      if (navigation.place.peek() === here) source.open(app, { trophy, entry, round });
    } else {
      const record = readable(await store.history.rounds(round!, round!));
      openDialog((onClosed) => <RoundDialog services={app} record={record} onClosed={onClosed} />);
    }
  }

  const count = earned && t('trophies.count', { earned: earned.size, all: TROPHY_IDS.length });
  return (
    <Sheet
      class="trophy-room"
      title={t('trophies.title')}
      below={store.status.value === 'saved' ? <p>{count}</p> : <p class="flagged">{t('storage.notSaved')}</p>}
      onLobby={() => void navigation.open('lobby')}
    >
      <div
        ref={shelves}
        class="sheet-body shelves"
        tabIndex={0}
        role="group"
        aria-label={t('trophies.title')}
      >
        {failure && (
          <section class="card" role="alert">
            <p>{t(failure)}</p>
            <button type="button" class="button" onClick={retry}>
              {t('trophies.retry')}
            </button>
          </section>
        )}
        {!earned && !failure && (
          <label class="card reading">
            {t('trophies.reading')}
            <progress value={cabinet.share} />
          </label>
        )}
        {earned &&
          (Object.keys(SHELVES) as Shelf[]).map((shelf) => (
            <section
              key={shelf}
              class={`shelf ${SHELVES[shelf].length > 5 ? 'long' : ''}`}
              aria-labelledby={id + shelf}
            >
              <h2 id={id + shelf}>{t(`shelf.${shelf}`)}</h2>
              {shelf === 'tables' && <p>{t('trophies.tableHow')}</p>}
              <ul>
                {SHELVES[shelf].map((trophy) => (
                  <Trophy
                    key={trophy}
                    trophy={trophy}
                    earning={earned.get(trophy)}
                    isNew={earned.has(trophy) && news.includes(trophy)}
                    onOpen={(earning) =>
                      void open(trophy, earning).catch((error: unknown) =>
                        navigation.alert({ title: trophyName(trophy), text: explain(error) }),
                      )
                    }
                  />
                ))}
              </ul>
            </section>
          ))}
      </div>
      {dialog}
    </Sheet>
  );
}

export const createScene = (app: App): Scene => htmlScene(<ShelfPage app={app} />);
