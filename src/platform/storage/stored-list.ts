import { signal } from '@preact/signals';
import { unlessDamaged } from '../../model/records.ts';
import type { Database, Reading } from './database.ts';
import type { ListKind } from './kept.ts';
import type { Change, Part, Then, Write } from './writer.ts';

/** Entries that any tab may add to, numbered from 1 as they reach the disk, under `[name, number]` in the `state` store. */
export class StoredList<Entry = unknown> implements Part {
  readonly length = signal(0);
  waiting: unknown[] = [];
  private stored = 0;
  private readonly database: Database;
  readonly kind: ListKind<Entry>;

  constructor(database: Database, kind: ListKind<Entry>) {
    this.database = database;
    this.kind = kind;
  }

  keys(from = 0, to = Infinity): IDBKeyRange {
    return IDBKeyRange.bound([this.kind.name, from], [this.kind.name, to]);
  }

  /** An entry to be stored with a step, or not at all. */
  add(entry: Entry): Change {
    return { part: this, item: entry };
  }

  /** The readable entries numbered `from` to `to`, oldest first, and whatever else is stored under those numbers. */
  async entries(
    from: number,
    to: number,
  ): Promise<{ entries: (Entry & { number: number })[]; unreadable: unknown[] }> {
    const [waiting, last] = [this.unwritten(from, to), Math.min(to, this.stored)];
    const stored =
      from > last
        ? []
        : await this.database.read((tx) => tx.objectStore('state').getAll(this.keys(from, last)));
    const reader = await this.kind.load();
    const found = { entries: [] as (Entry & { number: number })[], unreadable: [] as unknown[] };
    for (const [index, data] of [...stored, ...waiting].entries()) {
      const entry = unlessDamaged(() => reader.read(data));
      if (entry) found.entries.push({ ...entry, number: from + index });
      else found.unreadable.push(data);
    }
    return found;
  }

  unwritten(from: number, to: number): unknown[] {
    return this.waiting.slice(Math.max(0, from - 1 - this.stored), Math.max(0, to - this.stored));
  }

  hold(entry: unknown): void {
    this.waiting.push(entry);
    this.count(this.stored);
  }

  async put(entries: unknown[], { tx }: Write): Promise<Then> {
    const last = await this.lastNumber(tx);
    await Promise.all(
      entries.map((entry, index) => tx.objectStore('state').put(entry, [this.kind.name, last + index + 1])),
    );
    return () => this.count(last + entries.length);
  }

  async read(tx: Reading): Promise<Then> {
    const last = await this.lastNumber(tx);
    return () => this.count(last);
  }

  reset(): void {
    this.waiting = [];
    this.count(0);
  }

  private async lastNumber(tx: Reading): Promise<number> {
    const cursor = await tx.objectStore('state').openKeyCursor(this.keys(), 'prev');
    return cursor ? (cursor.key as [string, number])[1] : 0;
  }

  private count(stored: number): void {
    this.stored = stored;
    this.length.value = stored + this.waiting.length;
  }
}
