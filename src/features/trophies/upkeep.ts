import { computed } from '@preact/signals';
import type { TrophyId } from '../../model/trophies.ts';
import type { Store } from '../../platform/storage/store.ts';
import type { App } from '../../table/feature.ts';
import { loadSlots } from '../../table/slot.tsx';
import type { TrophySource } from '../../table/trophy-source.ts';
import { explain } from '../../text/message.ts';
import { Cabinet, extentOf } from './cabinet.ts';
import { REWARDS } from './catalogue.ts';
import { TOLD } from './stored.ts';

/** What is stored on the strength of trophies that the record does not support. */
function unearned(store: Store, cabinet: Cabinet): { told: string[]; looks: ('back' | 'chips')[] } {
  const lacks = (trophy: string): boolean => cabinet.earned.peek()?.has(trophy as TrophyId) === false;
  const settings = store.settings.current.peek();
  return {
    told: store.value(TOLD).current.peek().told.filter(lacks),
    looks: (['back', 'chips'] as const).filter((name) => settings[name] && lacks(REWARDS[settings[name]])),
  };
}

/** After a restore, a look that is no longer earned falls back, and a trophy that is gone can be news again. */
async function keepUp(store: Store, cabinet: Cabinet): Promise<void> {
  await cabinet.catchUp();
  if (Object.values(unearned(store, cabinet)).flat().length === 0) return;
  // Another tab may have earned it, and this one have heard only of the setting.
  await store.catchUp();
  await cabinet.catchUp();
  const { told, looks } = unearned(store, cabinet);
  const isKept = (trophy: string): boolean => !told.includes(trophy);
  await Promise.all([
    told.length > 0 &&
      store
        .value(TOLD)
        .update((all) => ({ ...all, told: all.told.filter(isKept), unseen: all.unseen.filter(isKept) })),
    ...looks.map((name) => store.changeSettings({ [name]: null })),
  ]);
}

/** Keeps the cabinet in step with the store, for good. */
export function followStore(store: Store, cabinet: Cabinet): void {
  const extent = computed(() => extentOf(store));
  const stored = computed(() => [
    extent.value,
    ...Object.values(store.values).map(({ current }) => current.value),
  ]);
  // If storage fails, the next change tries again.
  stored.subscribe(() => void keepUp(store, cabinet).catch(explain));
}

const cabinets = new WeakMap<Store, Cabinet>();

/** Nothing is read until something first asks for it. */
export function cabinetOf(app: App): Cabinet {
  const { store, features, stage } = app;
  if (!cabinets.has(store)) {
    const sources = async (): Promise<TrophySource[]> =>
      (await loadSlots(features)).flatMap(({ trophies }) => trophies ?? []);
    cabinets.set(store, new Cabinet(app, sources, () => stage.motion.whenStill()));
    followStore(store, cabinets.get(store)!);
  }
  return cabinets.get(store)!;
}
