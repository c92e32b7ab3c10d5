import { effect, signal } from '@preact/signals';
import type { Message } from '../../../text/message.ts';

/** A drag or a held key makes changes closer together than this. */
export const SETTLES_MS = 700;

/** Words that follow a slider, for a screen reader: taken up only once they have stopped changing, and only if new. */
export class SettledWords {
  /** Null while there are none. `isFirst` until they have changed from what they appeared as. */
  readonly said = signal<{ text: Message[]; isFirst: boolean; player: number } | null>(null);

  /** Until the function that it gives is called. Another player's words begin afresh. */
  follow(words: () => Message[] | null, whose: () => number): () => void {
    return effect(() => {
      const [text, player, before] = [words(), whose(), this.said.peek()];
      if (!text || before?.player !== player)
        return void (this.said.value = text && { text, isFirst: true, player });
      if (JSON.stringify(text) === JSON.stringify(before.text)) return;
      const timer = setTimeout(() => (this.said.value = { text, isFirst: false, player }), SETTLES_MS);
      return () => clearTimeout(timer);
    });
  }
}
