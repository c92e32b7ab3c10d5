import { DEFAULT_RAMP, isUnits, type Ramp } from '../strategy/counting/ramp.ts';

/** One bad step costs no other. */
export const readRamp = (data: unknown): Ramp =>
  DEFAULT_RAMP.map((units, step) => (Array.isArray(data) && isUnits(data[step]) ? data[step] : units));
