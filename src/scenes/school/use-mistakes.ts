import { collectMistakes, handsToLearn } from '../../activities/school/mistakes.ts';
import type { TableServices } from '../../table/controller.ts';
import { type Loading, useLoaded } from '../../ui/use-loaded.ts';

/** How many hands there are to learn, once the latest rounds have been looked through. */
export const useMistakeCount = ({ store, analyst }: TableServices): Loading<number> =>
  useLoaded(
    async (job) => handsToLearn(await collectMistakes(store, analyst, job)).length,
    [store.game.progress.value],
  );
