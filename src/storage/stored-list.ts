import { signal } from '@preact/signals';
import type { Database, Reading } from './database.ts';
import type { Change, Part, Then, Write } from './writer.ts';

/** Entries that any tab may add to, numbered from 1 as they reach the disk, under `[name, number]` in the `state` store. */
export class StoredList implements Part {
  readonly length = signal(0);
  waiting: unknown[] = [];
  private stored = 0;
  private readonly database: Database;
  private readonly name: string;

  constructor(database: Database, name: string) {
    this.database = database;
    this.name = name;
  }

  keys(from = 0, to = Infinity): IDBKeyRange {
    return IDBKeyRange.bound([this.name, from], [this.name, to]);
  }

  /** An entry to be stored with a step, or not at all. */
  add(entry: unknown): Change {
    return { part: this, item: entry };
  }

  /** As they were found, oldest first. */
  async entries(from: number, to: number): Promise<unknown[]> {
    const [waiting, last] = [this.unwritten(from, to), Math.min(to, this.stored)];
    if (from > last) return waiting;
    return [
      ...(await this.database.read((tx) => tx.objectStore('state').getAll(this.keys(from, last)))),
      ...waiting,
    ];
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
      entries.map((entry, index) => tx.objectStore('state').put(entry, [this.name, last + index + 1])),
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
