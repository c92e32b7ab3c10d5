import type { IDBPTransaction } from 'idb';
import { unlessDamaged } from '../../../model/records.ts';
import { randomSeed } from '../../../model/seed.ts';
import { readValue } from '../read-value.ts';
import type { ActivitySaves } from '../saved-activities.ts';
import type { SetAside } from '../set-aside.ts';
import { migrateStored, roundMigration } from './index.ts';
import type { Stored } from './migration.ts';

type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

const BATCH = 1000;

async function migrateRounds(
  tx: Upgrading,
  from: number,
  onProgress: (share: number) => void,
): Promise<void> {
  const [rounds, migrate] = [tx.objectStore('rounds'), roundMigration(from)];
  if (!migrate) return;
  const keys = await rounds.getAllKeys();
  for (let start = 0; start < keys.length; start += BATCH) {
    const batch = await rounds.getAll(IDBKeyRange.lowerBound(keys[start]), BATCH);
    // A round that can't be read stays exactly as it was found.
    await Promise.all(
      batch.flatMap((data, index) => {
        const round = unlessDamaged(() => migrate(data));
        return round ? [rounds.put(round, keys[start + index])] : [];
      }),
    );
    onProgress((start + batch.length) / keys.length);
  }
}

/** The `state` store, as a backup would have it. */
function storedIn(keys: IDBValidKey[], values: unknown[]): Stored {
  const [tournamentRecords, activities] = [[] as unknown[], {} as Record<string, Record<string, unknown>>];
  const stored: Stored = { setAside: [] };
  keys.forEach((key, index) => {
    const [name, kind, own] = Array.isArray(key) ? (key as string[]) : [];
    if (name === 'tournament') tournamentRecords.push(values[index]);
    else if (name === 'save') (activities[kind!] ??= {})[own!] = values[index];
    else if (typeof key === 'string') stored[key] = values[index];
  });
  // Records are kept even where the value that counted them is gone.
  return {
    ...(tournamentRecords.length > 0 && { tournaments: {} }),
    ...stored,
    tournamentRecords,
    activities,
  };
}

function entriesOf(stored: Stored): [IDBValidKey, unknown][] {
  const { tournamentRecords = [], activities = {}, setAside: _, ...values } = stored;
  const revision = `${randomSeed()}:`;
  return [
    ...Object.entries(values),
    ...(tournamentRecords as unknown[]).map((record, index): [IDBValidKey, unknown] => [
      ['tournament', index + 1],
      record,
    ]),
    ...Object.entries(activities as ActivitySaves).flatMap(([kind, saves]) =>
      Object.entries(saves).flatMap(([key, save]): [IDBValidKey, unknown][] => [
        [['save', kind, key], save],
        [['revision', kind, key], revision],
      ]),
    ),
  ];
}

/**
 * Runs inside the browser's upgrade transaction, so it happens whole or not at all, however the page ends. True if
 * it found damage.
 */
export async function migrateDatabase(
  tx: Upgrading,
  from: number,
  onProgress: (share: number) => void,
): Promise<boolean> {
  await migrateRounds(tx, from, onProgress);
  const state = tx.objectStore('state');
  const damaged: SetAside[] = [];
  const old = storedIn(await state.getAllKeys(), await state.getAll());
  const stored = migrateStored(from, old, (name, schema, save) => {
    const { value, damage } = readValue(schema, save);
    if (damage !== null) damaged.push({ time: Date.now(), value: name, save });
    return value;
  });
  await state.clear();
  await Promise.all([
    ...entriesOf(stored).map(([key, value]) => state.put(value, key)),
    ...[...stored.setAside, ...damaged].map((entry) => tx.objectStore('setAside').add(entry)),
  ]);
  return damaged.length > 0;
}
