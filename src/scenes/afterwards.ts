import { computed, effect, untracked } from '@preact/signals';
import type { App } from './app.ts';
import { loadDialogs } from './table/dialogs/dialogs.tsx';
import type { Table } from './table/table.ts';

/** The summary is brought up to date this often, so that opening the record never has much to add. */
const ROUNDS_BETWEEN_SUMMARIES = 100;
/** Lets the first frames of the table through before anything else competes for the line or the processor. */
const HEAD_START_MS = 400;

export const loadRecord = (): Promise<typeof import('./record/scene.tsx')> => import('./record/scene.tsx');

/** Each part is fetched again, and its failure reported, when the player asks for it. */
const inBackground = (work: Promise<unknown>): void => void work.catch(() => {});

async function keepForOffline(): Promise<void> {
  // The single file has no service worker beside it.
  if (import.meta.env.MODE === 'production') await navigator.serviceWorker.register('./sw.js');
}

/** Everything that the first round does not need: sharper cards, dialogs, the record, the odds and the offline copy. */
export function prepareTheRest(app: App, table: Table): void {
  const { atlas, stage, settings, analyst, session } = app;

  setTimeout(() => {
    const fourColour = computed(() => settings.values.value.fourColour);
    effect(() => atlas.prepare(table.frame.value.cardWidth, fourColour.value));
    const rules = computed(() => table.presenter.game.value.rules);
    effect(() => {
      const inForce = rules.value;
      untracked(() => inBackground(analyst.table(inForce)));
    });
    inBackground(Promise.all([loadDialogs(), loadRecord()]));
    inBackground(keepForOffline());
  }, HEAD_START_MS);

  table.presenter.told.on(({ event }) => {
    if (event.type !== 'roundEnded' || session.save.roundsFinished % ROUNDS_BETWEEN_SUMMARIES !== 0) return;
    inBackground(
      stage.motion.whenStill().then(async () => (await import('./summary.ts')).currentSummary(app)),
    );
  });
}
