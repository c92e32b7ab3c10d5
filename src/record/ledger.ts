import * as v from 'valibot';
import { type Database, openDatabase, putNumbered, STORES, type Transaction, write } from './database.ts';
import { type RoundRecord, type Save, type ShoeRecord, ShoeSchema } from './format.ts';
import { type Loaded, loadProgress, readableRound } from './loading.ts';
import { type Preferences, readPreferences } from './preferences.ts';
import { randomSeed } from './seed.ts';

/** Anything but `saved` is the reason why play is being kept in memory only. */
export type SaveStatus = 'saved' | 'blocked' | 'full' | 'newer' | 'practice';

export interface Entries {
  rounds: RoundRecord[];
  shoes: ShoeRecord[];
}

const noEntries = (): Entries => ({ rounds: [], shoes: [] });

const statusAfter = (error: unknown): SaveStatus => {
  const { name } = error as Error;
  return name === 'VersionError' ? 'newer' : name === 'QuotaExceededError' ? 'full' : 'blocked';
};

/**
 * The player's stored game and record. What can't be written waits in memory, is read back with the rest,
 * and goes to disk with the next write that succeeds.
 */
export class Ledger {
  status: SaveStatus = 'saved';
  onStatus: (status: SaveStatus) => void = () => {};
  private database: Database | null = null;
  private unwritten = noEntries();
  /** Changes with every write, so a tab can tell that another has written since it last looked. */
  private revision: unknown;

  static async open(slot: string): Promise<Ledger> {
    const ledger = new Ledger();
    try {
      ledger.database = await openDatabase(slot, (toNewer) => ledger.detach(toNewer ? 'newer' : 'blocked'));
    } catch (error) {
      ledger.detach(statusAfter(error));
    }
    return ledger;
  }

  /** Leaves the database alone from now on. */
  detach(status: SaveStatus): void {
    this.database?.close();
    this.database = null;
    this.setStatus(status);
  }

  /** Reads the stored game. A damaged one is moved aside in the transaction that replaces it. */
  async load(): Promise<Loaded> {
    if (!this.database) return { found: 'nothing' };
    let loaded: Loaded = { found: 'nothing' };
    try {
      this.revision = await write(this.database, async (tx) => {
        loaded = await loadProgress(tx, randomSeed());
        if (loaded.found !== 'damaged') return tx.objectStore('state').get('revision');
        await tx.objectStore('setAside').add({ time: Date.now(), save: loaded.damaged });
        return this.put(tx, loaded.progress.save, noEntries());
      });
      this.unwritten = noEntries();
      this.setStatus('saved');
    } catch (error) {
      this.detach(statusAfter(error));
    }
    if ((loaded as Loaded).found === 'newer') this.detach('newer');
    return loaded;
  }

  async isStale(): Promise<boolean> {
    return this.database !== null && (await this.readState('revision')) !== this.revision;
  }

  get holdsShoes(): boolean {
    return this.unwritten.shoes.length > 0;
  }

  /** Holds entries back until the next commit. */
  hold({ rounds, shoes }: Entries): void {
    this.unwritten.rounds.push(...rounds);
    this.unwritten.shoes.push(...shoes);
  }

  /** Writes the game and its new entries together. False, with nothing written, if another tab has moved on. */
  async commit(save: Save, entries: Entries): Promise<boolean> {
    this.hold(entries);
    if (!this.database) return true;
    try {
      const revision = await write(this.database, async (tx) => {
        const isCurrent = (await tx.objectStore('state').get('revision')) === this.revision;
        return isCurrent ? this.put(tx, save, this.unwritten) : null;
      });
      if (revision === null) return false;
      this.revision = revision;
      this.unwritten = noEntries();
      this.setStatus('saved');
    } catch (error) {
      if (this.database) this.setStatus(statusAfter(error));
    }
    return true;
  }

  /** Swaps the whole game and record for others, or throws and changes nothing. */
  async replace(save: Save, entries: Entries, onProgress?: (share: number) => void): Promise<void> {
    if (!this.database) {
      this.unwritten = { rounds: [...entries.rounds], shoes: [...entries.shoes] };
      return;
    }
    this.revision = await write(this.database, async (tx) => {
      await tx.objectStore('rounds').clear();
      await tx.objectStore('shoes').clear();
      await tx.objectStore('state').delete('summary');
      return this.put(tx, save, entries, onProgress);
    });
    this.unwritten = noEntries();
    this.setStatus('saved');
  }

  async erase(): Promise<void> {
    if (this.database) {
      await write(this.database, (tx) => Promise.all(STORES.map((name) => tx.objectStore(name).clear())));
      this.setStatus('saved');
    }
    this.revision = undefined;
    this.unwritten = noEntries();
  }

  /** The readable rounds numbered `from` to `to`, oldest first. */
  rounds(from: number, to: number): Promise<RoundRecord[]> {
    return this.range('rounds', from, to, (data) => readableRound(data) !== null);
  }

  shoes(from: number, to: number): Promise<ShoeRecord[]> {
    return this.range('shoes', from, to, (data) => v.is(ShoeSchema, data));
  }

  async setAside(): Promise<unknown[]> {
    return (await this.database?.getAll('setAside')) ?? [];
  }

  async preferences(): Promise<Preferences> {
    return readPreferences(await this.readState('preferences'));
  }

  /** Merges with what is stored, so that two tabs keep each other's choices. */
  savePreferences(changes: Partial<Preferences>): Promise<void> {
    return this.writeIfPossible(async (tx) => {
      const state = tx.objectStore('state');
      await state.put({ ...(await state.get('preferences')), ...changes }, 'preferences');
    });
  }

  cachedSummary(): Promise<unknown> {
    return this.readState('summary');
  }

  /** Kept only if it describes exactly what is on disk. */
  async cacheSummary(summary: unknown): Promise<void> {
    if (this.unwritten.rounds.length > 0) return;
    await this.writeIfPossible(async (tx) => {
      const state = tx.objectStore('state');
      if ((await state.get('revision')) === this.revision) await state.put(summary, 'summary');
    });
  }

  private async put(
    tx: Transaction,
    save: Save,
    entries: Entries,
    onProgress?: (share: number) => void,
  ): Promise<string> {
    const revision = randomSeed();
    const state = tx.objectStore('state');
    await putNumbered(tx, 'shoes', entries.shoes);
    await putNumbered(tx, 'rounds', entries.rounds, onProgress);
    await Promise.all([state.put(save, 'save'), state.put(revision, 'revision')]);
    return revision;
  }

  private async range<Store extends keyof Entries>(
    store: Store,
    from: number,
    to: number,
    isReadable: (data: unknown) => boolean,
  ): Promise<Entries[Store]> {
    if (from > to) return [];
    const inRange = ({ number }: { number: number }): boolean => number >= from && number <= to;
    const waiting = this.unwritten[store].filter(inRange);
    const stored = (await this.database?.getAll(store, IDBKeyRange.bound(from, to))) ?? [];
    const firstWaiting = waiting[0]?.number ?? Infinity;
    return [
      ...stored.filter((data) => isReadable(data) && inRange(data) && data.number < firstWaiting),
      ...waiting,
    ];
  }

  private async readState(key: string): Promise<unknown> {
    try {
      return await this.database?.get('state', key);
    } catch (error) {
      this.detach(statusAfter(error));
      return undefined;
    }
  }

  private async writeIfPossible(work: (tx: Transaction) => Promise<void>): Promise<void> {
    try {
      if (this.database) await write(this.database, work);
    } catch (error) {
      if (this.database) this.setStatus(statusAfter(error));
    }
  }

  private setStatus(status: SaveStatus): void {
    this.status = status;
    this.onStatus(status);
  }
}
