import { signal } from '@preact/signals';
import type { Point } from '../../stage/geometry.ts';

/** Inputs this close together are one gesture, and all but the first were made before its cards could be seen. */
const SAME_GESTURE_MS = 350;
/** Once a tap has been ignored, a slower drumming on the same spot is no more deliberate. */
const DRUMMING_MS = 550;
/** Another key is a choice, and no bounce, once there has been time to react. */
const OTHER_KEY_MS = 200;
const SAME_SPOT_PX = 40;

/** Where a tap fell, or the name of a key. */
export type Input = Point | string;

/**
 * Tells deliberate input from a double tap or frantic tapping. After a move, input is ignored until the player has
 * paused for a moment, and each ignored input starts the wait again. The wait runs during the animation, so whoever
 * watches the cards land never meets it.
 */
export class InputGuard {
  readonly settling = signal(false);
  private last: { input: Input; time: number } = { input: '', time: 0 };
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Notes an input, and says whether it is part of a burst that began before the table last changed. */
  isBurst(input: Input, time: number): boolean {
    const { input: before, time: then } = this.last;
    this.last = { input, time };
    if (!this.settling.peek()) return false;
    if (typeof input === 'string')
      return typeof before === 'string' && (input === before || time - then < OTHER_KEY_MS);
    const isSameSpot =
      typeof before !== 'string' && Math.hypot(input.x - before.x, input.y - before.y) < SAME_SPOT_PX;
    return isSameSpot || time - then < SAME_GESTURE_MS;
  }

  /** Call when the table changes under the player's hand. */
  arm(wait = SAME_GESTURE_MS): void {
    this.settling.value = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.settling.value = false), wait);
  }

  /** Call when the latest input is ignored. */
  noteIgnored(): void {
    this.arm(typeof this.last.input === 'string' ? SAME_GESTURE_MS : DRUMMING_MS);
  }
}
