import { signal } from '@preact/signals';
import * as v from 'valibot';
import { TROPHY_IDS, type TrophyId } from '../../model/trophies.ts';
import { nextTask } from '../../platform/job.ts';
import type { Store } from '../../platform/storage/store.ts';
import type { Services } from '../../table/services.ts';
import type { TrophySource } from '../../table/trophy-source.ts';
import {
  addEntry,
  addRound,
  emptySummary,
  type Found,
  type Summary,
  SummarySchema,
} from './earning/summary.ts';

/** A slice takes a few milliseconds. */
const ROUNDS_AT_ONCE = 200;
const ENTRIES_AT_ONCE = 3;
/** So many slices at most are read again after a reload. In play, a slice is a round. */
const SLICES_BETWEEN_CACHING = 20;
const CACHE = 'trophySummary';

/** Where a trophy was earned. Without a `source` it is a `round` of the run. A stored result has no `time`. */
export interface Earning {
  source?: TrophySource;
  time?: number;
  entry?: number;
  round?: number;
}

export type Earned = ReadonlyMap<TrophyId, Earning>;

/** Which trophies the record supports. It reads only what is new, in slices, while the table is still. */
export class Cabinet {
  /** Null until the record has been read, and always in practice, which has no record of the player's. */
  readonly earned = signal<Earned | null>(null);
  /** How far a long reading has come, from 0 to 1. */
  readonly share = signal(0);
  private readonly services: Pick<Services, 'store' | 'analyst'>;
  private readonly loadSources: () => Promise<TrophySource[]>;
  private readonly whenStill: () => Promise<void>;
  private summary = emptySummary();
  /** Of the history that `summary` describes. */
  private edition: number | null = null;
  private uncached = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private next: Promise<void> | null = null;

  constructor(
    services: Cabinet['services'],
    loadSources: Cabinet['loadSources'],
    whenStill: () => Promise<void>,
  ) {
    [this.services, this.loadSources, this.whenStill] = [services, loadSources, whenStill];
  }

  /** Resolves once `earned` is up to date. If storage fails it rejects, and the next call goes on from there. */
  catchUp(): Promise<void> {
    if (this.next) return this.next;
    const reading = (this.next = this.queue.then(() => {
      this.next = null;
      return this.read();
    }));
    this.queue = reading.catch(() => {});
    return reading;
  }

  private async read(): Promise<void> {
    const { store } = this.services;
    if (store.status.peek() === 'practice') return;
    const sources = await this.loadSources();
    for (let slices = 0; ; slices++) {
      await nextTask();
      await this.whenStill();
      const [edition, extent] = [store.history.edition.peek(), extentOf(store)];
      const summary = edition === this.edition ? await this.readSlice(sources) : await this.fromCache();
      // A restore, or another tab, may have come in between.
      if (edition !== store.history.edition.peek()) continue;
      if (summary) {
        await this.keep(summary, edition);
        continue;
      }
      const earned = await this.earnedBy(sources);
      if (extent !== extentOf(store)) continue;
      this.show(withHeld(earned, store, sources));
      // What took long to read is not left to be read again.
      if (slices > 2) await this.cache();
      return;
    }
  }

  private async fromCache(): Promise<Summary> {
    const { history, game } = this.services.store;
    const { success, output } = v.safeParse(SummarySchema, await history.cached(CACHE));
    return success && output.upTo <= game.progress.peek().save.roundsFinished ? output : emptySummary();
  }

  /** The summary with a little more of the record in it, or null if it has all that is stored. */
  private async readSlice(sources: TrophySource[]): Promise<Summary | null> {
    const { store } = this.services;
    const summary = structuredClone(this.summary);
    const last = store.game.progress.peek().save.roundsFinished;
    if (summary.upTo < last) {
      const to = Math.min(last, summary.upTo + ROUNDS_AT_ONCE);
      // What was worked out for another record must not stand for long.
      if (to < last) this.earned.value = null;
      this.share.value = summary.upTo / last;
      for (const round of await store.history.rounds(summary.upTo + 1, to))
        await addRound(this.services, summary, round);
      return { ...summary, upTo: to };
    }
    for (const { name, list } of sources) {
      if (!list) continue;
      const read = (summary.lists[name] ??= { upTo: 0, found: {} });
      const { length, waiting } = store.list(list.kind);
      const to = Math.min(length.peek() - waiting.length, read.upTo + ENTRIES_AT_ONCE);
      if (to <= read.upTo) continue;
      await addEntries(store, list, read.found, read.upTo + 1, to);
      read.upTo = to;
      return summary;
    }
    return null;
  }

  private async keep(summary: Summary, edition: number): Promise<void> {
    this.uncached = edition === this.edition ? this.uncached + 1 : 0;
    [this.summary, this.edition] = [summary, edition];
    if (this.uncached >= SLICES_BETWEEN_CACHING) await this.cache();
  }

  private async cache(): Promise<void> {
    if (this.uncached === 0) return;
    this.uncached = 0;
    await this.services.store.history.cache(CACHE, this.summary);
  }

  /** Entries that wait for the disk may yet get other numbers, so they are read afresh and never summarised. */
  private async earnedBy(sources: TrophySource[]): Promise<Map<TrophyId, Earning>> {
    const { store } = this.services;
    const earned = new Map<TrophyId, Earning>();
    const add = (found: Found, source?: TrophySource): void => {
      for (const trophy of TROPHY_IDS) {
        const where = found[trophy];
        if (where && where.time < (earned.get(trophy)?.time ?? Infinity))
          earned.set(trophy, { ...where, source });
      }
    };
    add(this.summary.found);
    for (const source of sources) {
      if (!source.list) continue;
      const { upTo = 0, found: stored } = this.summary.lists[source.name] ?? {};
      const [found, length] = [{ ...stored }, store.list(source.list.kind).length.peek()];
      if (upTo < length) await addEntries(store, source.list, found, upTo + 1, length);
      add(found, source);
    }
    return earned;
  }

  /** Most readings find nothing new, and must not redraw what shows it. */
  private show(earned: Earned): void {
    const before = this.earned.peek();
    if (!before || JSON.stringify([...before]) !== JSON.stringify([...earned])) this.earned.value = earned;
  }
}

/** It changes with every round, every entry and every other record. It reads signals. */
export const extentOf = ({ history, game, lists }: Store): string =>
  [
    history.edition.value,
    game.progress.value.save.roundsFinished,
    ...Object.values(lists).map(({ length }) => length.value),
  ].join();

async function addEntries(
  store: Store,
  list: NonNullable<TrophySource['list']>,
  found: Found,
  from: number,
  to: number,
): Promise<void> {
  for (const entry of (await store.list(list.kind).entries(from, to)).entries)
    addEntry(found, entry.number, list.deedsIn(entry));
}

function withHeld(earned: Map<TrophyId, Earning>, store: Store, sources: TrophySource[]): Earned {
  for (const source of sources)
    for (const trophy of source.held(store)) if (!earned.has(trophy)) earned.set(trophy, { source });
  return earned;
}
