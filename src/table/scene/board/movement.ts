import type { Point } from '../../../platform/stage/geometry.ts';
import type { Timeline } from '../../../platform/stage/motion.ts';
import type { Frame } from '../layout/frame.ts';
import type { Board } from './board.ts';

// What cards, chips and markings share as they move. Times are seconds at normal speed.

export const SLIDE = { duration: 0.28, ease: 'power2.inOut' };

export interface Transition {
  board: Board;
  frame: Frame;
  timeline: Timeline;
  at: number;
  /** Totals wait this long, so that none tells of a card before it shows. */
  labelDelay?: number;
  /** Chips that leave go to the dealer. */
  losing?: boolean;
  /** Where the player's chips come from and go to, if not the middle of the rail. */
  rack?: Point;
}

export const differs = <Place>(a: Place, b: Place, ...keys: (keyof Place)[]): boolean =>
  keys.some((key) => a[key] !== b[key]);

/** Up and down again, in the course of a flight. */
export const arc = (flight: number, lift = 1): object => ({
  lift,
  duration: flight / 2,
  yoyo: true,
  repeat: 1,
  ease: 'sine.out',
});
