import { computed, effect, untracked } from '@preact/signals';
import { askToPersist } from '../storage/persistence.ts';
import type { App } from './app.ts';
import { LATE_PARTS } from './late-parts.ts';
import type { TableScene } from './table/scene.tsx';

/** The totals are brought up to date this often, so that opening the record never has much to add. */
const ROUNDS_BETWEEN_TOTALS = 100;
/** Lets the first frames of the table through before anything else competes for the line or the processor. */
const HEAD_START_MS = 400;

/** Each part is fetched again, and its failure reported, when the player asks for it. */
const inBackground = (work: Promise<unknown>): void => void work.catch(() => {});

async function keepForOffline(): Promise<void> {
  // The single file has no service worker beside it.
  if (import.meta.env.MODE === 'production') await navigator.serviceWorker.register('./sw.js');
}

/** Everything that the first round does not need: sharper cards, dialogs, the record, the odds and the offline copy. */
export function preload({ atlas, stage, store, analyst }: App, { frame, controller }: TableScene): void {
  setTimeout(() => {
    const fourColour = computed(() => store.settings.current.value.fourColour);
    effect(() => atlas.prepare(frame.value.cardWidth, fourColour.value));
    const rules = computed(() => controller.presenter.game.value.rules);
    effect(() => {
      const inForce = rules.value;
      untracked(() => inBackground(analyst.table(inForce)));
    });
    inBackground(
      Promise.all([
        ...Object.values(LATE_PARTS).map((part) => part.load()),
        import('../activities/replay/replay.ts'),
        import('../activities/tournament/start.ts'),
        import('../activities/school/lessons.ts'),
        import('../activities/counting/all.ts'),
        import('../activities/school/sets.ts'),
        import('../strategy/counting/find-plays.ts'),
      ]),
    );
    inBackground(keepForOffline());
  }, HEAD_START_MS);

  const rounds = computed(() => store.game.progress.value.save.roundsFinished);
  controller.presenter.told.on(({ event }) => {
    if (event.type !== 'roundEnded') return;
    const afterRound = async (): Promise<void> => {
      await askToPersist(store, performance.now(), navigator.storage);
      if (rounds.peek() % ROUNDS_BETWEEN_TOTALS === 0)
        await (await import('../stats/totals.ts')).currentTotals(store);
    };
    inBackground(stage.motion.whenStill().then(afterRound));
  });
}
