import { signal } from '@preact/signals';
import type { Message } from './message.ts';
import { plainCharacters, readNumber } from './read-number.ts';
import { currentLocale } from './translate.ts';

/** Keys this close together are one number, whatever it comes to. */
export const TYPING_MS = 1500;
const LONGEST = 12;

/** A number being typed key by key at the table, where there is no field to hold it. */
export class TypedNumber {
  readonly text = signal('');
  private lastTime = -Infinity;
  private readonly goesOn: (longer: string) => boolean;

  /** After a pause, a key starts a new number unless `goesOn` takes the longer text. */
  constructor(goesOn: (longer: string) => boolean) {
    this.goesOn = goesOn;
  }

  /** The text that `key` would leave, or null if it is no part of a number. */
  after(key: string): string | null {
    const [text, character] = [this.text.peek(), plainCharacters(key)];
    if (key === 'Backspace') return text.slice(0, -1);
    if (!/^[\d.,'+=_-]$/.test(character)) return null;
    // A sign may come at any time, with Shift or without.
    const add = (to: string): string =>
      '+=_-'.includes(character)
        ? ('_-'.includes(character) ? '-' : '') + to.replace('-', '')
        : (to + character).slice(0, LONGEST);
    return add(performance.now() - this.lastTime < TYPING_MS || this.goesOn(add(text)) ? text : '');
  }

  press(key: string): void {
    this.text.value = this.after(key) ?? this.text.peek();
    this.lastTime = performance.now();
  }

  /** The next key is taken as if after a pause. */
  pause(): void {
    this.lastTime = -Infinity;
  }

  read(text = this.text.peek()): number | Message {
    return readNumber(text, currentLocale());
  }
}
