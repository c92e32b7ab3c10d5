import { signal } from '@preact/signals';

/** Taps this close together are one gesture, and all but the first were made before its cards could be seen. */
const SAME_INPUT_MS = 350;
/** Another key is a choice, and no bounce, once there has been time to react. */
const OTHER_KEY_MS = 200;

const POINTER = 'pointer';

/**
 * Tells deliberate input from a double tap or frantic tapping. After a move, input is ignored until the player has
 * paused for a moment, and each ignored tap starts the wait again. The wait runs during the animation, so whoever
 * watches the cards land never meets it.
 */
export class InputGuard {
  readonly settling = signal(false);
  private last = { source: POINTER, time: 0 };
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Notes a tap, or a press of the named key, and says whether it is part of a burst that began before the table changed. */
  isBurst(key: string | null, time: number): boolean {
    const source = key ?? POINTER;
    const { source: lastSource, time: lastTime } = this.last;
    this.last = { source, time };
    if (!this.settling.peek()) return false;
    if (source === POINTER || source === lastSource) return true;
    return lastSource !== POINTER && time - lastTime < OTHER_KEY_MS;
  }

  /** Call when the table changes under the player's hand, or an input is ignored. */
  arm(): void {
    this.settling.value = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.settling.value = false), SAME_INPUT_MS);
  }
}
