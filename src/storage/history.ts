import * as v from 'valibot';
import { asStorageError, type Database, type Reading, StorageError, type Writing } from './database.ts';
import { type Entries, readRound, type RoundRecord, type Save, ShoeSchema, unlessDamaged } from './format.ts';
import { batches, type Job } from './job.ts';

/** Rounds that were played but never saved, before the stored game took their place. */
export interface UnsavedGame extends Entries {
  save: Save;
}

/** What the game could not use and would not throw away: a damaged save, an unreadable entry or an unsaved game. */
export interface SetAside {
  time: number;
  save?: unknown;
  entry?: unknown;
  unsaved?: UnsavedGame;
}

export interface Additions extends Entries {
  setAside: SetAside[];
}

export const noAdditions = (): Additions => ({ rounds: [], shoes: [], setAside: [] });

type Kind = keyof Entries;
type Entry<Of extends Kind> = Entries[Of][number];

const IS_READABLE: Record<Kind, (data: unknown) => boolean> = {
  rounds: (data) => unlessDamaged(() => readRound(data)) !== null,
  shoes: (data) => v.is(ShoeSchema, data),
};

/** A revision is the record's id, which a restore or an erase changes, and then a token that every write changes. */
export const recordIdOf = (revision: unknown): string => String(revision).split(':')[0]!;

/** The finished rounds and retired shoes. Those that wait in memory are read back with the rest. */
export class History {
  /** What has not reached the disk yet. */
  unwritten = noAdditions();
  private readonly database: Database;
  /** Which record the disk holds for this game, and up to which numbers. Null while none of it is there. */
  private stored: ({ id: string } & Record<Kind, number>) | null = null;

  constructor(database: Database) {
    this.database = database;
  }

  /** False while the game in play has never been on disk. */
  get isOnDisk(): boolean {
    return this.stored !== null;
  }

  hold({ rounds, shoes }: Entries): void {
    this.unwritten.rounds.push(...rounds);
    this.unwritten.shoes.push(...shoes);
  }

  /** Notes that the disk holds everything up to this round and shoe in play. */
  settle(revision: unknown, roundsFinished: number, shoeInPlay: number): void {
    this.stored = { id: recordIdOf(revision), rounds: roundsFinished, shoes: shoeInPlay - 1 };
    this.unwritten = { ...this.unwritten, rounds: [], shoes: [] };
  }

  /** Starts again from `additions`, with nothing on disk. */
  reset(additions: Additions): void {
    this.stored = null;
    this.unwritten = additions;
  }

  /** The readable entries numbered `from` to `to`, oldest first, and whatever else is stored under those numbers. */
  async read<Of extends Kind>(
    kind: Of,
    from: number,
    to: number,
  ): Promise<{ entries: Entry<Of>[]; unreadable: unknown[] }> {
    const { stored } = this;
    const waiting = this.waiting(kind, from, to);
    const last = Math.min(to, stored?.[kind] ?? 0);
    const found = { entries: [] as Entry<Of>[], unreadable: [] as unknown[] };
    if (from <= last) {
      const range = IDBKeyRange.bound(from, last);
      const [keys, values] = await this.database.read(async (tx) => {
        if (!(await holds(tx, stored!.id))) throw new StorageError();
        return Promise.all([tx.objectStore(kind).getAllKeys(range), tx.objectStore(kind).getAll(range)]);
      });
      values.forEach((data, index) =>
        found[IS_READABLE[kind](data) && data.number === keys[index] ? 'entries' : 'unreadable'].push(data),
      );
    }
    found.entries.push(...waiting);
    return found;
  }

  waiting<Of extends Kind>(kind: Of, from: number, to: number): Entry<Of>[] {
    return (this.unwritten[kind] as Entry<Of>[]).filter(({ number }) => number >= from && number <= to);
  }

  async rounds(from: number, to: number): Promise<RoundRecord[]> {
    return (await this.read('rounds', from, to)).entries;
  }

  async shoes(from: number, to: number): Promise<Entries['shoes']> {
    return (await this.read('shoes', from, to)).entries;
  }

  /** Throws rather than mix two records, should a restore come in between. */
  async *roundBatches(from: number, to: number, job: Job, size?: number): AsyncGenerator<RoundRecord[]> {
    const id = this.stored?.id;
    for (const [start, end] of batches(from, to, job, size)) {
      const rounds = await this.rounds(start, end);
      if (id !== undefined && id !== this.stored?.id) throw new StorageError();
      yield rounds;
    }
  }

  async setAside(): Promise<SetAside[]> {
    const stored = this.stored ? await this.database.read((tx) => tx.objectStore('setAside').getAll()) : [];
    return [...stored, ...this.unwritten.setAside];
  }

  /** Stores rounds again, now with their reviews. If that fails they are simply judged again. */
  async keepReviews(rounds: RoundRecord[]): Promise<void> {
    const isWritten = (round: RoundRecord): boolean => round.number <= (this.stored?.rounds ?? 0);
    for (const round of rounds.filter((each) => !isWritten(each))) {
      const [waiting] = this.waiting('rounds', round.number, round.number);
      if (waiting?.time === round.time) waiting.review = round.review;
    }
    await this.writeIfPossible((tx) =>
      Promise.all(
        rounds.filter(isWritten).map(async (round) => {
          const store = tx.objectStore('rounds');
          if ((await store.get(round.number))?.time === round.time) await store.put(round, round.number);
        }),
      ),
    );
  }

  /** Figures worked out from the rounds. They are only a cache, so a failure to read them is no failure. */
  async cached(name: string): Promise<unknown> {
    if (!this.stored) return undefined;
    const { id } = this.stored;
    const found = await this.database.read((tx) => tx.objectStore('state').get(name)).catch(asStorageError);
    return found?.id === id ? found.figures : undefined;
  }

  /** Kept only if they describe rounds that are on disk. */
  async cache(name: string, figures: { upTo: number }): Promise<void> {
    const { stored } = this;
    if (stored && figures.upTo <= stored.rounds)
      await this.writeIfPossible((tx) => tx.objectStore('state').put({ id: stored.id, figures }, name));
  }

  private async writeIfPossible(work: (tx: Writing) => Promise<unknown>): Promise<void> {
    const { stored } = this;
    if (!stored) return;
    await this.database
      .write(async (tx) => (await holds(tx, stored.id)) && work(tx), 'relaxed')
      .catch(asStorageError);
  }
}

const holds = async (tx: Reading, id: string): Promise<boolean> =>
  recordIdOf(await tx.objectStore('state').get('revision')) === id;

/** Adds entries under their numbers, and whatever of `setAside` is not there already. */
export async function putAdditions(tx: Writing, additions: Additions, job: Job = {}): Promise<void> {
  for (const kind of ['shoes', 'rounds'] as const) {
    const [entries, store] = [additions[kind], tx.objectStore(kind)];
    for (const [from, to] of batches(1, entries.length, kind === 'rounds' ? job : {}))
      await Promise.all(entries.slice(from - 1, to).map((entry) => store.put(entry, entry.number)));
  }
  if (additions.setAside.length === 0) return;
  const store = tx.objectStore('setAside');
  const known = new Set((await store.getAll()).map((entry) => JSON.stringify(entry)));
  const added = additions.setAside.filter((entry) => !known.has(JSON.stringify(entry)));
  await Promise.all(added.map((entry) => store.add(entry)));
}
