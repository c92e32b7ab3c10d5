import { BET_STEP, MIN_BET } from '../../../engine/index.ts';
import { clamp } from '../../../stage/geometry.ts';

/** Digits this close together are one number. */
const TYPING_MS = 1500;
const STEPS: Partial<Record<string, number>> = {
  ArrowUp: BET_STEP,
  ArrowRight: BET_STEP,
  ArrowDown: -BET_STEP,
  ArrowLeft: -BET_STEP,
  PageUp: 10 * BET_STEP,
  PageDown: -10 * BET_STEP,
  Home: -Infinity,
  End: Infinity,
};

/** Turns typed digits and a slider's keys into bets. Each is the nearest legal one, so "1", "8", "5" passes 10 and 20. */
export class BetKeys {
  private typed = { digits: '', time: 0 };

  /** Null for any other key. */
  betAfter(key: string, time: number, bet: number, most: number): number | null {
    const { digits, time: before } = this.typed;
    const isGoingOn = time - before < TYPING_MS && digits.length < 3;
    this.typed = { digits: /^\d$/.test(key) ? (isGoingOn ? digits : '') + key : '', time };
    const wanted = this.typed.digits ? Number(this.typed.digits) : bet + (STEPS[key] ?? NaN);
    return Number.isNaN(wanted) ? null : clamp(Math.round(wanted / BET_STEP) * BET_STEP, MIN_BET, most);
  }
}
