import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Progress } from '../../model/progress.ts';
import { type Entries, readRound, type RoundRecord, ShoeSchema, unlessDamaged } from '../../model/records.ts';
import { batches, type Job } from '../job.ts';
import { asStorageError, type Database, type Reading, StorageError, type Writing } from './database.ts';
import { idOf } from './saved.ts';
import type { Change, Part, Then, Write } from './writer.ts';

type Kind = keyof Entries;
type Entry<Of extends Kind> = Entries[Of][number];

const IS_READABLE: Record<Kind, (data: unknown) => boolean> = {
  rounds: (data) => unlessDamaged(() => readRound(data)) !== null,
  shoes: (data) => v.is(ShoeSchema, data),
};

/** The finished rounds and retired shoes. Those that wait in memory are read back with the rest. */
export class History implements Part<Entries> {
  waiting: Entries[] = [];
  /** Rises whenever what was read from it may no longer hold: at a restore, an erase or another tab's move. */
  readonly edition = signal(0);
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

  add({ rounds, shoes }: Entries): Change[] {
    return rounds.length + shoes.length > 0 ? [{ part: this, item: { rounds, shoes } }] : [];
  }

  hold(entries: Entries): void {
    this.waiting.push(entries);
  }

  async put(added: Entries[], { tx, job }: Write): Promise<Then> {
    for (const kind of ['shoes', 'rounds'] as const) {
      const [entries, store] = [added.flatMap((each): Entry<Kind>[] => each[kind]), tx.objectStore(kind)];
      for (const [from, to] of batches(1, entries.length, kind === 'rounds' ? job : {}))
        await Promise.all(entries.slice(from - 1, to).map((entry) => store.put(entry, entry.number)));
    }
    return () => {};
  }

  /** Notes that the disk holds everything that came before `progress`. */
  settle(revision: unknown, { game, save }: Progress): void {
    this.stored = { id: idOf(revision), rounds: save.roundsFinished, shoes: game.shoe.number - 1 };
  }

  reset(): void {
    this.stored = null;
    this.waiting = [];
    this.edition.value++;
  }

  /** The readable entries numbered `from` to `to`, oldest first, and whatever else is stored under those numbers. */
  async entries<Of extends Kind>(
    kind: Of,
    from: number,
    to: number,
  ): Promise<{ entries: Entry<Of>[]; unreadable: unknown[] }> {
    const { stored } = this;
    const waiting: Entry<Of>[] = this.unwritten(from, to)[kind];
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

  unwritten(from = 1, to = Infinity): Entries {
    const isWanted = ({ number }: Entry<Kind>): boolean => number >= from && number <= to;
    return {
      rounds: this.waiting.flatMap(({ rounds }) => rounds.filter(isWanted)),
      shoes: this.waiting.flatMap(({ shoes }) => shoes.filter(isWanted)),
    };
  }

  async rounds(from: number, to: number): Promise<RoundRecord[]> {
    return (await this.entries('rounds', from, to)).entries;
  }

  async shoes(from: number, to: number): Promise<Entries['shoes']> {
    return (await this.entries('shoes', from, to)).entries;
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

  /** Stores rounds again, now with their reviews. If that fails they are simply judged again. */
  async keepReviews(rounds: RoundRecord[]): Promise<void> {
    const isWritten = (round: RoundRecord): boolean => round.number <= (this.stored?.rounds ?? 0);
    for (const round of rounds.filter((each) => !isWritten(each))) {
      const [waiting] = this.unwritten(round.number, round.number).rounds;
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
  idOf(await tx.objectStore('state').get('revision')) === id;
