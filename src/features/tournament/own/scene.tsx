import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { PLAYERS } from '../../../core/tournament/rooms.ts';
import { htmlScene, type Scene } from '../../../platform/stage/scenes.ts';
import { Confirm } from '../../../platform/ui/dialog.tsx';
import { Choice, Switch } from '../../../platform/ui/fields.tsx';
import { Sheet } from '../../../platform/ui/sheet.tsx';
import { useDialog } from '../../../platform/ui/use-dialog.tsx';
import type { App } from '../../../table/feature.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { roundNumber } from '../schema.ts';
import { ContinueOwn } from './entry.tsx';
import { FormatCard } from './format-card.tsx';
import { type ChangePlan, changePlan, planIn } from './plan.ts';
import { Seats } from './seats.tsx';
import { startOwn, unfinishedOwn } from './start.ts';
import './own.css';
import '../words/index.ts';

/** Brings the first field that won't do into view, if there is one. Its cause is written under it. */
function showFault(body: HTMLElement): boolean {
  const field = body.querySelector<HTMLElement>('[aria-invalid=true]');
  if (!field) return false;
  field.closest('details')?.setAttribute('open', '');
  field.focus({ preventScroll: true });
  // `scrollIntoView` would also scroll a page that embeds the game.
  body.scrollBy(
    0,
    field.getBoundingClientRect().top - body.getBoundingClientRect().top - body.clientHeight / 4,
  );
  return true;
}

function OwnGamePage({ app }: { app: App }): VNode {
  const { store, navigation } = app;
  const [body, [dialog, open]] = [useRef<HTMLDivElement>(null), useDialog()];
  const [plan, unfinished] = [planIn(store), unfinishedOwn(store)];
  const change: ChangePlan = (each) => void changePlan(store, each);
  const [isUnfolded, setUnfolded] = useState(false);
  const lastCompany = useRef(2);
  if (plan.people > 1) lastCompany.current = plan.people;
  const start = (): void => void navigation.start(startOwn(app, plan, unfinished));
  const onStart = (): void => {
    if (navigation.loading.peek() || showFault(body.current!)) return;
    if (!unfinished) return start();
    open((onClosed) => (
      <Confirm title={t('own.replaceTitle')} confirm={t('own.replace')} onConfirm={start} onClosed={onClosed}>
        <p>{t('own.replaceDetail', { round: roundNumber(unfinished), rounds: unfinished.format.rounds })}</p>
      </Confirm>
    ));
  };
  const kind = plan.people > 1 ? 'friends' : 'own';
  const isSaved = store.status.value === 'saved';
  return (
    <Sheet
      class="own-game"
      title={t(`kind.${kind}`)}
      below={<p class={isSaved ? undefined : 'flagged'}>{t(isSaved ? 'own.noStars' : 'storage.notSaved')}</p>}
      back={{ label: t('own.back'), go: () => void navigation.goBack() }}
      onLobby={() => void navigation.open('lobby')}
    >
      <div ref={body} class={isUnfolded ? 'sheet-body unfolded' : 'sheet-body'}>
        <div class="card own-company">
          <Choice<typeof kind>
            bare
            label={t('own.kind')}
            options={['friends', 'own']}
            value={kind}
            nameOf={(each) => t(`own.kind.${each}`)}
            onChange={(each) => change(() => ({ people: each === 'own' ? 1 : lastCompany.current }))}
          />
          {kind === 'friends' && (
            <Choice
              label={t('own.people')}
              options={PLAYERS.slice(1).map((player) => player + 1)}
              value={plan.people}
              nameOf={formatNumber}
              onChange={(people) => change(() => ({ people }))}
            />
          )}
          <Switch
            label={t(plan.people > 1 ? 'own.hintsForAll' : 'own.hints')}
            checked={plan.hasHints}
            onChange={(hasHints) => change(() => ({ hasHints }))}
          />
        </div>
        <Seats store={store} />
        <FormatCard plan={plan} change={change} store={store} onToggle={setUnfolded} />
      </div>
      <footer>
        <ContinueOwn app={app} />
        <button type="button" class="button gold" onClick={onStart}>
          {t(unfinished ? 'own.startNew' : 'own.start')}
        </button>
      </footer>
      {dialog}
    </Sheet>
  );
}

/** Where a game with friends, or a tournament of one's own, is set up. */
export const createScene = (app: App): Scene => htmlScene(<OwnGamePage app={app} />);
