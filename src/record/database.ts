import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

const DATABASE_VERSION = 1;
export const STORES = ['state', 'rounds', 'shoes', 'setAside'] as const;

export type Database = IDBPDatabase;
export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** `onLost` hears when the connection ends: a newer version wants the database, or the browser cleared it. */
export async function openDatabase(
  slot: string,
  onLost: (toNewerVersion: boolean) => void,
): Promise<Database> {
  const database = await openDB(slot ? `soft-seventeen:${slot}` : 'soft-seventeen', DATABASE_VERSION, {
    upgrade(created) {
      for (const name of STORES) created.createObjectStore(name, { autoIncrement: name === 'setAside' });
    },
    blocking(_, wantedVersion) {
      database.close();
      onLost(wantedVersion !== null);
    },
    terminated: () => onLost(false),
  });
  return database;
}

/** Runs `work` in one transaction that is on disk when this resolves. If anything throws, nothing is written. */
export async function write<Result>(
  database: Database,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  const tx = database.transaction([...STORES], 'readwrite', { durability: 'strict' });
  const finished = tx.done.then(
    () => null,
    (error: unknown) => tx.error ?? error,
  );
  let result: Result;
  try {
    result = await work(tx);
  } catch (error) {
    if (!tx.error) tx.abort();
    throw tx.error ?? error;
  }
  const failure = await finished;
  if (failure) throw failure;
  return result;
}

const BATCH = 1000;

/** Stores entries under their numbers, a batch at a time so that progress can be shown. */
export async function putNumbered(
  tx: Transaction,
  store: 'rounds' | 'shoes',
  entries: readonly { number: number }[],
  onProgress?: (share: number) => void,
): Promise<void> {
  const target = tx.objectStore(store);
  for (let start = 0; start < entries.length; start += BATCH) {
    await Promise.all(entries.slice(start, start + BATCH).map((entry) => target.put(entry, entry.number)));
    onProgress?.(Math.min(1, (start + BATCH) / entries.length));
  }
}
