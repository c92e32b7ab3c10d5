import { type Loading, useLoaded } from '../../../platform/ui/use-loaded.ts';
import type { Services } from '../../../table/services.ts';
import { collectMistakes, handsToLearn } from '../strategy/mistakes.ts';

/** How many hands there are to learn, once the latest rounds have been looked through. */
export const useMistakeCount = ({ store, analyst }: Services): Loading<number> =>
  useLoaded(
    async (job) => handsToLearn(await collectMistakes(store, analyst, job)).length,
    [store.game.progress.value],
  );
