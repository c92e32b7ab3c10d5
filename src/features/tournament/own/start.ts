import type { Store } from '../../../platform/storage/store.ts';
import type { Activity } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { MessageError, msg } from '../../../text/message.ts';
import { type SavedTournament, unfinishedTournaments } from '../schema.ts';
import { newSeed, startTournament } from '../table/start.ts';
import { type Plan, setupFrom } from './plan.ts';

const key = 'own';

export const unfinishedOwn = (store: Store): SavedTournament | undefined =>
  new Map(unfinishedTournaments(store.activities.all.value)).get(key);

export const continueOwn = (services: Services): Promise<Activity> => startTournament(services, { key });

/** It takes the place of no unfinished game but `replaced`, which the player has been asked about. */
export async function startOwn(
  services: Services,
  plan: Plan,
  replaced?: SavedTournament,
): Promise<Activity> {
  await services.store.catchUp();
  const [unfinished, replacing] = [unfinishedOwn(services.store), replaced?.seed];
  if (unfinished && unfinished.seed !== replacing) throw new MessageError(msg('own.begunElsewhere'));
  return startTournament(services, { key, setup: setupFrom(plan, newSeed()), replacing });
}
