import type { IDBPTransaction } from 'idb';
import { unlessDamaged } from './format.ts';
import { migratePreferences, migrateRound } from './migrations.ts';

export const STORES = ['state', 'rounds', 'shoes', 'setAside'] as const;

type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

const BATCH = 1000;

async function upgradeRounds(tx: Upgrading, onProgress: (share: number) => void): Promise<void> {
  const rounds = tx.objectStore('rounds');
  const keys = await rounds.getAllKeys();
  for (let start = 0; start < keys.length; start += BATCH) {
    const batch = await rounds.getAll(IDBKeyRange.lowerBound(keys[start]), BATCH);
    // A round that can't be read stays exactly as it was found.
    await Promise.all(
      batch.flatMap((data, index) => {
        const round = unlessDamaged(() => migrateRound(data));
        return round ? [rounds.put(round, keys[start + index])] : [];
      }),
    );
    onProgress((start + batch.length) / keys.length);
  }
}

/**
 * Runs inside the browser's upgrade transaction, so it happens whole or not at all, however the page ends.
 * The save itself is migrated as it is read, which lets a damaged one be set aside as found.
 */
export async function upgradeDatabase(
  tx: Upgrading,
  from: number,
  onProgress: (share: number) => void,
): Promise<void> {
  if (from === 0) {
    for (const name of STORES) tx.db.createObjectStore(name, { autoIncrement: name === 'setAside' });
    return;
  }
  await upgradeRounds(tx, onProgress);
  const state = tx.objectStore('state');
  const { settings, drills } = migratePreferences(await state.get('preferences'));
  await Promise.all([
    state.put(settings, 'settings'),
    state.put(drills, 'drills'),
    state.delete('preferences'),
    state.delete('summary'),
  ]);
}
