import { batch } from '@preact/signals';
import { randomSeed } from '../../model/seed.ts';
import { Emitter } from '../emitter.ts';
import { type Job, nextTask } from '../job.ts';
import { asStorageError, type Database, type Reading, type Writing } from './database.ts';

/** What a part does in memory once its transaction has ended well. */
export type Then = () => void;

export interface Write {
  tx: Writing;
  /** New for each write. */
  token: string;
  /** A restore, which writes over whatever is there. */
  replaces: boolean;
  job: Job;
}

/** One of the things that are stored. An `Item` is a change to it. */
export interface Part<Item = unknown> {
  /** Changes that are in force here, and have not reached the disk. */
  waiting: Item[];
  /** Puts a change in force without the disk, and adds it to `waiting`. */
  hold(item: Item): void;
  /** Whether another tab has got there first. */
  isStale?(tx: Reading): Promise<boolean>;
  put(items: Item[], write: Write): Promise<Then>;
  /** Takes up what other tabs have stored. */
  read?(tx: Reading): Promise<Then>;
  /** Forgets everything, since it is being replaced. */
  reset(): void;
}

export interface Change<Item = unknown> {
  part: Part<Item>;
  item: Item;
}

/**
 * The one way to the disk. A step is stored in one transaction with all that it earns, and with anything that was
 * waiting. When storage fails, play goes on in memory and the next step tries again.
 */
export class Writer {
  readonly parts: Part[] = [];
  /** Adds the parts that other tabs have begun, before all are read. */
  findParts?: (tx: Reading) => Promise<void>;
  /** Other tabs need to hear of these. */
  readonly written = new Emitter<'changed' | 'erased'>();
  private readonly database: Database;
  private queue: Promise<unknown> = Promise.resolve();
  private nextCatchUp: Promise<void> | null = null;

  constructor(database: Database) {
    this.database = database;
  }

  /**
   * Stores what `step` gives before anyone sees it. If another tab has moved first, this one catches up and asks `step`
   * again. False once it gives null.
   */
  commit(step: () => Change[] | null = () => []): Promise<boolean> {
    return this.inTurn(() => this.store(step));
  }

  /** Takes up whatever other tabs have stored, and tries again to store what is waiting. */
  catchUp(): Promise<void> {
    return (this.nextCatchUp ??= this.inTurn(async () => {
      this.nextCatchUp = null;
      if (this.database.isOff || !(await this.read())) return;
      await this.store(() => []);
    }));
  }

  /** Swaps `parts` for `changes`, or throws and changes nothing. */
  replace(
    parts: Part[],
    changes: Change[],
    clear: (tx: Writing) => Promise<unknown>,
    job: Job = {},
  ): Promise<void> {
    return this.inTurn(async () => {
      const token = randomSeed();
      const thens = this.database.isOff
        ? null
        : await this.database.write(async (tx) => {
            await clear(tx);
            return putAll(grouped([], changes), { tx, token, replaces: true, job });
          });
      batch(() => {
        for (const part of parts) part.reset();
        if (thens) for (const then of thens) then();
        else for (const { part, item } of changes) part.hold(item);
      });
      if (thens) this.written.emit('changed');
      await this.store(() => []);
    });
  }

  /** Emptying comes first and by itself, so that it works when storage is too full to take `changes`. */
  erase(changes: Change[]): Promise<void> {
    return this.inTurn(async () => {
      if (!this.database.isOff)
        await this.database.write((tx) =>
          Promise.all([...tx.objectStoreNames].map((name) => tx.objectStore(name).clear())),
        );
      this.written.emit('erased');
      await this.startAfresh(changes);
    });
  }

  /** Another tab has erased everything, and that includes whatever waits here. */
  forget(changes: Change[]): Promise<void> {
    return this.inTurn(() => this.startAfresh(changes));
  }

  private async startAfresh(changes: Change[]): Promise<void> {
    batch(() => {
      for (const part of this.parts) part.reset();
      for (const { part, item } of changes) part.hold(item);
    });
    await this.store(() => []);
  }

  private async store(step: () => Change[] | null): Promise<boolean> {
    for (;;) {
      const changes = step();
      const outcome = await this.write(changes ?? []);
      if (outcome === 'stale' && (await this.read())) continue;
      // A step that is known to be out of date is not played, even in memory.
      if (outcome === 'stale' || !changes) return false;
      if (outcome === 'failed') batch(() => changes.forEach(({ part, item }) => part.hold(item)));
      return true;
    }
  }

  private async write(changes: Change[]): Promise<'written' | 'stale' | 'failed'> {
    // As with a disk, a step and its telling are two tasks, so the page can draw between them.
    if (this.database.isOff) return nextTask().then(() => 'failed');
    const groups = grouped(this.parts, changes);
    if (groups.size === 0) return 'written';
    const token = randomSeed();
    let tried: Then[] | undefined;
    const thens = await this.database
      .write(async (tx) => {
        const state = tx.objectStore('state');
        // A first try that was reported lost may have arrived after all, and must not count twice.
        if (tried && (await state.get('lastWrite')) === token) return tried;
        const stale = await Promise.all([...groups.keys()].map(async (part) => part.isStale?.(tx)));
        if (stale.includes(true)) return null;
        await state.put(token, 'lastWrite');
        return (tried = await putAll(groups, { tx, token, replaces: false, job: {} }));
      })
      .catch(asStorageError);
    if (!thens) return 'stale';
    if (!Array.isArray(thens)) {
      this.database.report(thens);
      return 'failed';
    }
    batch(() => {
      for (const [part, items] of groups) {
        const written = new Set(items);
        part.waiting = part.waiting.filter((item) => !written.has(item));
      }
      for (const then of thens) then();
      this.database.report(null);
    });
    this.written.emit('changed');
    return 'written';
  }

  private async read(): Promise<boolean> {
    const thens = await this.database
      .read(async (tx) => {
        await this.findParts?.(tx);
        return Promise.all(this.parts.map(async (part) => part.read?.(tx)));
      })
      .catch(asStorageError);
    if (!Array.isArray(thens)) {
      this.database.report(thens);
      return false;
    }
    batch(() => {
      for (const then of thens) then?.();
      if (this.parts.every(({ waiting }) => waiting.length === 0)) this.database.report(null);
    });
    return true;
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => {});
    return done;
  }
}

/** What waits in `parts`, and then `changes`, by part. */
function grouped(parts: Part[], changes: Change[]): Map<Part, unknown[]> {
  const groups = new Map(
    parts.filter(({ waiting }) => waiting.length > 0).map((part) => [part, [...part.waiting]]),
  );
  for (const { part, item } of changes) {
    if (!groups.has(part)) groups.set(part, []);
    groups.get(part)!.push(item);
  }
  return groups;
}

const putAll = (groups: Map<Part, unknown[]>, write: Write): Promise<Then[]> =>
  Promise.all([...groups].map(([part, items]) => part.put(items, write)));
