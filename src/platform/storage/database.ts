import { signal } from '@preact/signals';
import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { FORMAT_VERSION } from '../../model/records.ts';
import { MessageError, msg } from '../../text/message.ts';

const STORES = ['state', 'rounds', 'shoes', 'setAside'] as const;

/** Reasons to leave the browser's storage alone for the rest of the visit. */
const OFF = ['blocked', 'newer', 'notUpdated', 'practice'] as const;

/** Anything but `saved` is why play is being kept in memory. When `full` or `failing`, each write tries again. */
export type SaveStatus = 'saved' | 'full' | 'failing' | (typeof OFF)[number];

export type Reading = IDBPTransaction<unknown, string[], 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

export interface UpgradeWatcher {
  onProgress(share: number): void;
  /** A tab of an older version has not let go. */
  onBlocked(): void;
}

/** The browser's storage would not do what was asked. */
export class StorageError extends MessageError {
  readonly isFull: boolean;

  constructor(cause?: unknown) {
    const isFull = nameOf(cause) === 'QuotaExceededError';
    super(msg(isFull ? 'storage.tooFull' : 'storage.noAnswer'));
    this.isFull = isFull;
    this.cause = cause;
  }
}

const nameOf = (error: unknown): string | undefined => (error as Error | undefined)?.name;

/** Chromium refuses a frame's database with the error of a passing fault, but its local storage says so plainly. */
function isRefusal(error: unknown): boolean {
  try {
    Reflect.get(globalThis, 'localStorage');
  } catch {
    return true;
  }
  return nameOf(error) === 'SecurityError' || !(error instanceof DOMException);
}

/** Rolls back whatever `tx` has done, unless it has ended already. */
function abort(tx: { abort(): void }): void {
  try {
    tx.abort();
  } catch {
    // It had failed by itself.
  }
}

/** One IndexedDB database, reached through a connection that is made again whenever it is lost. */
export class Database {
  readonly name: string;
  readonly status = signal<SaveStatus>('saved');
  /** Migrating it found something that it had to set aside. */
  wasDamaged = false;
  private readonly watcher: UpgradeWatcher | undefined;
  private connection: Promise<IDBPDatabase> | null = null;

  constructor(slot: string, watcher?: UpgradeWatcher) {
    this.name = slot ? `soft-seventeen:${slot}` : 'soft-seventeen';
    this.watcher = watcher;
  }

  get isOff(): boolean {
    return (OFF as readonly string[]).includes(this.status.value);
  }

  turnOff(reason: (typeof OFF)[number]): void {
    this.disconnect();
    this.status.value = reason;
  }

  /** Says how the latest attempt to save went. */
  report(failure: StorageError | null): void {
    if (!this.isOff) this.status.value = !failure ? 'saved' : failure.isFull ? 'full' : 'failing';
  }

  read<Result>(work: (tx: Reading) => Promise<Result>): Promise<Result> {
    return this.run((database) => database.transaction([...STORES], 'readonly'), work);
  }

  /** All of `work` or none of it is on disk when this resolves. What can be worked out again may be `relaxed`. */
  write<Result>(
    work: (tx: Writing) => Promise<Result>,
    durability: IDBTransactionDurability = 'strict',
  ): Promise<Result> {
    return this.run((database) => database.transaction([...STORES], 'readwrite', { durability }), work);
  }

  /** Safari drops a background tab's connection without a word, so `work` gets a second try on a new one. */
  private async run<Tx extends Reading, Result>(
    begin: (database: IDBPDatabase) => Tx,
    work: (tx: Tx) => Promise<Result>,
    isRetry = false,
  ): Promise<Result> {
    if (this.isOff) throw new StorageError();
    const connection = (this.connection ??= this.connect());
    let tx: Tx | undefined;
    try {
      tx = begin(await connection);
      return (await Promise.all([work(tx), tx.done]))[0];
    } catch (error) {
      const cause = tx?.error ?? error;
      if (tx) abort(tx);
      if (error instanceof MessageError) throw error;
      if (connection === this.connection) this.disconnect();
      const failure = new StorageError(cause);
      if (isRetry || failure.isFull) throw failure;
      return this.run(begin, work, true);
    }
  }

  /** The migrations are fetched only for a database that needs them, and can't be fetched while it is being upgraded. */
  private async connect(migrations?: typeof import('./migrations/database.ts')): Promise<IDBPDatabase> {
    let isMigrating = false;
    try {
      return await openDB(this.name, FORMAT_VERSION, {
        upgrade: (database, from, _to, tx) => {
          isMigrating = from > 0;
          const upgrade = async (): Promise<void> => {
            if (!isMigrating)
              return STORES.forEach((name) =>
                database.createObjectStore(name, { autoIncrement: name === 'setAside' }),
              );
            if (!migrations) return abort(tx);
            this.wasDamaged = await migrations.migrateDatabase(tx, from, (share) =>
              this.watcher?.onProgress(share),
            );
          };
          Promise.all([upgrade(), tx.done]).catch(() => abort(tx));
        },
        blocked: () => this.watcher?.onBlocked(),
        // No version is wanted when the database is being deleted.
        blocking: (_, wanted) => (wanted === null ? this.disconnect() : this.turnOff('newer')),
      });
    } catch (error) {
      const fetched =
        isMigrating && !migrations && (await import('./migrations/database.ts').catch(() => null));
      if (fetched) return this.connect(fetched);
      if (isMigrating) this.status.value = 'notUpdated';
      else if (nameOf(error) === 'VersionError') this.status.value = 'newer';
      else if (isRefusal(error)) this.status.value = 'blocked';
      throw error;
    }
  }

  private disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => {});
    this.connection = null;
  }
}

/** For a `catch` where a failure of storage changes nothing: anything else is a fault, and is thrown on. */
export function asStorageError(error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  throw error;
}
