import type { Store } from '../../platform/storage/store.ts';
import { noteIn, type StoredNote } from '../../platform/storage/stored-note.ts';

const MOST_HEARD = 300;

/** What has been said on this device. It is no part of the saved game, and without storage it lasts until a reload. */
export class Memory {
  /** The ids of the remarks, the latest last. */
  heard: string[];
  /** The game and round of the latest. */
  private moment: string;
  private readonly note: StoredNote;

  constructor(note: StoredNote) {
    this.note = note;
    [this.moment = '', ...this.heard] = (note.get() ?? '').split(' ');
  }

  spokeIn(game: string, round: number): boolean {
    return this.moment === `${game}:${round}`;
  }

  add(id: string, game: string, round: number): void {
    this.moment = `${game}:${round}`;
    this.heard = [...this.heard, id].slice(-MOST_HEARD);
    this.note.set([this.moment, ...this.heard].join(' '));
  }

  clear(): void {
    [this.moment, this.heard] = ['', []];
    this.note.set(null);
  }
}

const memories = new WeakMap<Store, Memory>();

export function memoryOf(store: Store): Memory {
  if (!memories.has(store))
    memories.set(store, new Memory(noteIn('localStorage', `${store.database.name}:remarks`)));
  return memories.get(store)!;
}
