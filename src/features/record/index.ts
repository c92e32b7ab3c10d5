import { Late } from '../../platform/late.ts';
import type { Feature } from '../../table/feature.ts';

/** The totals are brought up to date this often, so that opening the record never has much to add. */
const ROUNDS_BETWEEN_TOTALS = 100;

export const RECORD: Feature = {
  pages: { record: { scene: new Late(() => import('./scene.tsx')), isVisit: true } },
  slots: new Late(() => import('./slots.tsx')),
  async betweenRounds({ store }) {
    if (store.game.progress.peek().save.roundsFinished % ROUNDS_BETWEEN_TOTALS === 0)
      await (await import('./stats/totals.ts')).currentTotals(store);
  },
};
