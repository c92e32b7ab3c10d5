import { computed, effect, untracked } from '@preact/signals';
import { askToPersist } from '../platform/storage/persistence.ts';
import type { App } from '../table/feature.ts';
import { loadMoments } from '../table/moments/loading.ts';
import type { TableScene } from '../table/scene/scene.tsx';
import { loadTouch } from '../table/touch/loading.ts';
import { loadScreen, PAGES } from './features.ts';

/** Lets the first frames of the table through before anything else competes for the line or the processor. */
const HEAD_START_MS = 400;

/** Each part is fetched again, and its failure reported, when the player asks for it. */
const inBackground = (work: Promise<unknown>): void => void work.catch(() => {});

async function keepForOffline(): Promise<void> {
  // The single file has no service worker beside it.
  if (import.meta.env.MODE === 'production') await navigator.serviceWorker.register('./sw.js');
}

/** Everything that the first round does not need: sharper cards, dialogs, the record, the odds and the offline copy. */
export function preload(app: App, { frame, controller }: TableScene): void {
  const { atlas, stage, store, analyst, features } = app;
  setTimeout(() => {
    const fourColour = computed(() => store.settings.current.value.fourColour);
    effect(() => atlas.prepare(frame.value.cardWidth, fourColour.value));
    const rules = computed(() => controller.presenter.game.value.rules);
    const isCoached = computed(() => store.settings.current.value.coach);
    effect(() => {
      // Solving a table takes a while, and the commonest charts are built in, so only the coach is worth it.
      const [inForce, solves] = [rules.value, isCoached.value];
      untracked(() => inBackground(solves ? analyst.table(inForce) : analyst.chart(inForce)));
    });
    inBackground(
      Promise.all([
        ...[...Object.keys(PAGES), 'dialogs'].map(loadScreen),
        import('../core/strategy/odds/index.ts'),
      ]),
    );
    inBackground(loadMoments());
    inBackground(loadTouch());
    inBackground(keepForOffline());
  }, HEAD_START_MS);

  controller.presenter.told.on(({ event }) => {
    if (event.type !== 'roundEnded') return;
    const afterRound = async (): Promise<void> => {
      await askToPersist(store, performance.now(), navigator.storage);
      for (const feature of features) await feature.betweenRounds?.(app);
    };
    inBackground(stage.motion.whenStill().then(afterRound));
  });
}
