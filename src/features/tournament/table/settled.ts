import { effect, signal } from '@preact/signals';
import type { Message } from '../../../text/message.ts';

/** A drag or a held key makes changes closer together than this. */
export const SETTLES_MS = 700;

/** Words that follow a slider, for a screen reader: taken up only once they have stopped changing, and only if new. */
export class SettledWords {
  /** Null while there are none. `isFirst` until they have changed from what they appeared as. */
  readonly said = signal<{ text: Message[]; isFirst: boolean } | null>(null);

  /** Until the function that it gives is called. */
  follow(words: () => Message[] | null): () => void {
    return effect(() => {
      const [text, before] = [words(), this.said.peek()];
      if (!text || !before) return void (this.said.value = text && { text, isFirst: true });
      if (JSON.stringify(text) === JSON.stringify(before.text)) return;
      const timer = setTimeout(() => (this.said.value = { text, isFirst: false }), SETTLES_MS);
      return () => clearTimeout(timer);
    });
  }
}
