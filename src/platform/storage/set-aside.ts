import { signal } from '@preact/signals';
import type { Entries, Save } from '../../model/records.ts';
import type { Database, Writing } from './database.ts';
import type { Part, Then, Write } from './writer.ts';

/** Rounds that were played but never saved, before the stored game took their place. */
export interface UnsavedGame extends Entries {
  save: Save;
}

/** What the game could not use and would not throw away. */
export interface SetAside {
  time: number;
  /** As it was found: the run's, or else that of the `activity` or `value` named. */
  save?: unknown;
  activity?: { kind: string; key: string };
  value?: string;
  /** The activity's save is sound, but another tab moved on before it could be written. */
  isUnsaved?: boolean;
  /** An unreadable part of the record. */
  entry?: unknown;
  unsaved?: UnsavedGame;
}

/** The one place for what was set aside. */
export class SetAsideList implements Part<SetAside> {
  waiting: SetAside[] = [];
  /** What the player has yet to be told of. */
  readonly news = signal<SetAside[]>([]);
  /** Changes whenever the list may have. */
  readonly changes = signal(0);
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  /** It is stored with the next write. */
  add(found: Omit<SetAside, 'time'>): void {
    const entry = { time: Date.now(), ...found };
    this.hold(entry);
    this.tell(entry);
  }

  async putNow(found: Omit<SetAside, 'time'>, tx: Writing): Promise<Then> {
    const entry = { time: Date.now(), ...found };
    await tx.objectStore('setAside').add(entry);
    return () => this.tell(entry);
  }

  async all(): Promise<SetAside[]> {
    const stored = this.database.isOff
      ? []
      : await this.database.read((tx) => tx.objectStore('setAside').getAll());
    return [...stored, ...this.waiting];
  }

  hold(entry: SetAside): void {
    this.waiting.push(entry);
  }

  /** A backup may bring what is here already. */
  async put(entries: SetAside[], { tx }: Write): Promise<Then> {
    const store = tx.objectStore('setAside');
    const known = new Set((await store.getAll()).map((entry) => JSON.stringify(entry)));
    await Promise.all(
      entries.filter((entry) => !known.has(JSON.stringify(entry))).map((entry) => store.add(entry)),
    );
    return () => this.changes.value++;
  }

  reset(): void {
    this.waiting = [];
    this.changes.value++;
  }

  private tell(entry: SetAside): void {
    this.news.value = [...this.news.peek(), entry];
    this.changes.value++;
  }
}
