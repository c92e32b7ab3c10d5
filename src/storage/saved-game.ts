import { type Signal, signal } from '@preact/signals';
import { Emitter } from '../emitter.ts';
import { asStorageError, type Database, type Writing } from './database.ts';
import { type Additions, History, noAdditions, putAdditions, recordIdOf } from './history.ts';
import type { Job } from './job.ts';
import { loadProgress } from './loading.ts';
import type { Change, Progress } from './progress.ts';
import { randomSeed } from './seed.ts';
import { STORES } from './upgrade.ts';

/** Another game has taken the place of the one in play. */
export interface Replacement {
  /** `opened` is the first time that the stored game could be read. */
  cause: 'opened' | 'otherTab' | 'player';
  wasDamaged: boolean;
  /** How many rounds of the game in play had not been saved, and are now set aside. */
  roundsKept: number;
}

/** No stored revision equals this, so nothing is overwritten before it has been read. */
const UNREAD = Symbol('unread');

const nextRevision = (recordId = randomSeed()): string => `${recordId}:${randomSeed()}`;

/** The game in play, kept in step with the disk and with other tabs. When it can't be written, play goes on in memory. */
export class SavedGame {
  readonly progress: Signal<Progress>;
  readonly history: History;
  readonly replaced = new Emitter<Replacement>();
  readonly written = new Emitter<void>();
  private readonly database: Database;
  /** A tab writes only over the revision that it last saw. */
  private revision: unknown = UNREAD;
  private queue: Promise<unknown> = Promise.resolve();

  /** `fresh` is played, and stored, if no game is found. */
  constructor(database: Database, fresh: Progress) {
    this.database = database;
    this.progress = signal(fresh);
    this.history = new History(database);
  }

  /** Stores a step before anyone sees it. Null if `step` had nothing to do, or another tab had moved first. */
  apply(step: (progress: Progress) => Change | null): Promise<Change | null> {
    return this.inTurn(async () => {
      const change = step(this.progress.peek());
      if (!change) return null;
      if (!(await this.write(change))) {
        await this.load();
        return null;
      }
      this.progress.value = { game: change.game, save: change.save };
      return change;
    });
  }

  /** Takes up whatever another tab has stored, or else tries again to store what is waiting. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      if (this.database.isOff) return;
      const stored = await this.database
        .read((tx) => tx.objectStore('state').get('revision'))
        .catch(asStorageError);
      const isWaiting = this.database.status.peek() !== 'saved';
      if (stored !== this.revision || (isWaiting && !(await this.write()))) await this.load();
    });
  }

  /** Swaps the game and its record for others, along with whatever `putMore` writes, or throws and changes nothing. */
  replace(
    progress: Progress,
    additions: Additions,
    putMore?: (tx: Writing) => Promise<void>,
    job: Job = {},
  ): Promise<void> {
    return this.inTurn(async () => {
      const all = { ...additions, setAside: [...this.history.unwritten.setAside, ...additions.setAside] };
      if (this.database.isOff) this.history.reset(all);
      else {
        const revision = nextRevision();
        await this.database.write(async (tx) => {
          await Promise.all([tx.objectStore('rounds').clear(), tx.objectStore('shoes').clear()]);
          await putMore?.(tx);
          await put(tx, all, { save: progress.save, revision }, job);
        });
        this.noteWritten(progress, revision);
      }
      this.show(progress, { cause: 'player' });
    });
  }

  /** Emptying comes first and by itself, so that it works when storage is too full to take `fresh`. */
  erase(fresh: Progress): Promise<void> {
    return this.inTurn(async () => {
      if (!this.database.isOff)
        await this.database.write((tx) => Promise.all(STORES.map((name) => tx.objectStore(name).clear())));
      this.history.reset(noAdditions());
      this.revision = UNREAD;
      const isStored = await this.write({ ...fresh, rounds: [], shoes: [] });
      this.show(fresh, { cause: 'player' });
      if (!isStored) await this.load();
    });
  }

  /** False, with nothing written or held, if another tab has moved on. */
  private async write(
    change: Omit<Change, 'events'> = { ...this.progress.peek(), rounds: [], shoes: [] },
  ): Promise<boolean> {
    if (this.database.isOff) {
      this.history.hold(change);
      return true;
    }
    const { rounds, shoes, setAside } = this.history.unwritten;
    const additions = { rounds: [...rounds, ...change.rounds], shoes: [...shoes, ...change.shoes], setAside };
    const revision = nextRevision(typeof this.revision === 'string' ? recordIdOf(this.revision) : undefined);
    try {
      const isWritten = await this.database.write(async (tx) => {
        const state = tx.objectStore('state');
        const stored: unknown = await state.get('revision');
        // A first try that was reported lost may have arrived after all, and a browser may empty the store at any time.
        const isOurs =
          stored === this.revision ||
          stored === revision ||
          (stored === undefined && (await state.count('save')) === 0);
        if (isOurs) await put(tx, additions, { save: change.save, revision });
        return isOurs;
      });
      if (isWritten) this.noteWritten(change, revision);
      return isWritten;
    } catch (error) {
      this.history.hold(change);
      this.database.report(asStorageError(error));
      return true;
    }
  }

  private async load(): Promise<void> {
    const read = await this.database
      .read((tx) => Promise.all([loadProgress(tx), tx.objectStore('state').get('revision')]))
      .catch(asStorageError);
    if (!Array.isArray(read)) return this.database.report(read);
    const [loaded, revision] = read;
    if (loaded.found === 'newer') return this.database.turnOff('newer');
    if (loaded.found === 'nothing') {
      this.revision = revision;
      if (!(await this.write())) await this.load();
      return;
    }
    // Only a read had failed: the disk is as this tab left it.
    if (revision === this.revision) return;

    const { rounds, shoes, setAside } = this.history.unwritten;
    const time = Date.now();
    if (rounds.length > 0)
      setAside.push({ time, unsaved: { save: this.progress.peek().save, rounds, shoes } });
    if (loaded.found === 'damaged') setAside.push({ time, save: loaded.damaged });
    const cause = this.revision === UNREAD ? 'opened' : 'otherTab';
    const { game, save } = loaded.progress;
    this.revision = revision;
    this.history.settle(revision, save.roundsFinished, game.shoe.number);
    const isCurrent = setAside.length === 0 || (await this.write({ game, save, rounds: [], shoes: [] }));
    if (this.history.unwritten.setAside.length === 0) this.database.report(null);
    this.show(loaded.progress, { cause, wasDamaged: loaded.found === 'damaged', roundsKept: rounds.length });
    if (!isCurrent) await this.load();
  }

  private noteWritten({ game, save }: Progress, revision: string): void {
    this.revision = revision;
    this.history.reset(noAdditions());
    this.history.settle(revision, save.roundsFinished, game.shoe.number);
    this.database.report(null);
    this.written.emit();
  }

  private show(progress: Progress, replacement: Pick<Replacement, 'cause'> & Partial<Replacement>): void {
    this.progress.value = progress;
    this.replaced.emit({ wasDamaged: false, roundsKept: 0, ...replacement });
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => {});
    return done;
  }
}

async function put(tx: Writing, additions: Additions, state: object, job?: Job): Promise<void> {
  await putAdditions(tx, additions, job);
  await Promise.all(Object.entries(state).map(([key, value]) => tx.objectStore('state').put(value, key)));
}
