import { type Box, type Point } from '../../platform/stage/geometry.ts';
import type { Message } from '../../text/message.ts';
import type { Sample } from './signals.ts';

/** What a drag shows over the felt, in the page's pixels. */
export interface Sight {
  /** Chips in the hand, from the bottom up. */
  carried?: Point & { chips: readonly number[]; width: number; state?: 'returning' | 'placed' };
  /** Where they may be put down. */
  targets?: (Point & { width: number; isMet: boolean })[];
  /** The line of a sweep, which shows the way back. */
  trail?: { from: Point; to: Point; isMet: boolean };
  /** What letting go would do, or why it would not. */
  label?: Point & { title?: Message; refusal?: Message | null; avoids?: Box[] };
}

/** One pointer's doing, from when it comes down. Exactly one of `release` and `cancel` ends it. */
export interface Drag {
  /** Null gives the pointer up. */
  follow(sample: Sample): Sight | null;
  /** It has been held where a drag would scroll, and now must not. */
  readonly isHeld?: boolean;
  /** Each gives what is still to be seen for a moment. */
  release(sample: Sample): Sight;
  cancel(): Sight;
}
