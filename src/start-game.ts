import type { Services } from './activities/activity.ts';
import { ACTIVITIES } from './activities/index.ts';
import { practiceProgress } from './activities/practice/practice.ts';
import type { Address } from './links/address.ts';
import { type LoadPart, Navigation } from './navigation.ts';
import type { Database } from './storage/database.ts';
import { freshProgress, Store } from './storage/store.ts';
import type { TableServices } from './table/controller.ts';

/** A practice link reads the player's settings, and from then on leaves the disk alone. */
export async function openStore(database: Database, { practice, table }: Address): Promise<Store> {
  const store = new Store(database, practice ? practiceProgress(practice) : freshProgress(table));
  await (practice ? store.readSettings() : store.catchUp());
  if (practice) database.turnOff('practice');
  return store;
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
