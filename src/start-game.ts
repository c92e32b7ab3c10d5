import type { Services } from './activities/activity.ts';
import { ACTIVITIES } from './activities/index.ts';
import { practiceProgress } from './activities/practice/practice.ts';
import type { Address } from './links/address.ts';
import { type LoadPart, Navigation } from './navigation.ts';
import type { Database } from './storage/database.ts';
import type { Replacement } from './storage/saved-game.ts';
import { freshProgress, Store } from './storage/store.ts';
import type { TableServices } from './table/controller.ts';

export interface OpenedStore {
  store: Store;
  /** How a stored game was found, if there was one. */
  opening?: Replacement;
}

/** A practice link reads the player's settings, and from then on leaves the disk alone. */
export async function openStore(database: Database, { practice, table }: Address): Promise<OpenedStore> {
  const store = new Store(database, practice ? practiceProgress(practice) : freshProgress(table));
  if (practice) {
    await store.settings.sync();
    database.turnOff('practice');
    return { store };
  }
  let opening: Replacement | undefined;
  const stop = store.game.replaced.on((replacement) => (opening ??= replacement));
  await store.catchUp();
  stop();
  return { store, opening };
}

/** Starts the activity that the address asks for. `normalGame` is the address without its practice. */
export function startGame(
  basics: Omit<Services, 'navigation'>,
  { practice, table }: Address,
  normalGame: string,
  load: LoadPart,
): TableServices {
  const navigation = new Navigation(load, (places) => {
    const services = { ...basics, navigation: places };
    return practice ? ACTIVITIES.practice(services, practice, normalGame) : ACTIVITIES.run(services, table);
  });
  return { ...basics, navigation };
}
