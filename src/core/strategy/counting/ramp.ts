import { MAX_BET, MIN_BET } from '../../engine/rules.ts';

/** The bet at each of `RAMP_COUNTS`, in units of the smallest bet. */
export type Ramp = readonly number[];

/** The first also stands for every lower true count, and the last for every higher one. */
export const RAMP_COUNTS = [0, 1, 2, 3, 4] as const;

export const DEFAULT_RAMP: Ramp = [1, 2, 4, 8, 12];

export const MOST_UNITS = MAX_BET / MIN_BET;

export const isUnits = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MOST_UNITS;

/** In chips. */
export const betFor = (ramp: Ramp, trueCount: number): number =>
  MIN_BET * ramp[Math.max(0, Math.min(Math.floor(trueCount), ramp.length - 1))]!;
