import type { StoredNote } from '../../platform/storage/stored-note.ts';

const MOST_HEARD = 300;

/** What has been said on this device. It is no part of the saved game, and without storage it lasts until a reload. */
export class Memory {
  private readonly note: StoredNote;
  /** The game last greeted, and then the ids of the remarks. */
  private words: string[];

  constructor(note: StoredNote) {
    this.note = note;
    this.words = (note.get() ?? '').split(' ');
  }

  get greeted(): string {
    return this.words[0]!;
  }

  get heard(): string[] {
    return this.words.slice(1);
  }

  add(id: string, greeted = this.greeted): void {
    this.words = [greeted, ...this.heard.slice(1 - MOST_HEARD), id];
    this.note.set(this.words.join(' '));
  }
}
