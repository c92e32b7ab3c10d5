import * as v from 'valibot';
import { DEFAULT_RAMP, isUnits, type Ramp } from '../strategy/counting/ramp.ts';
import { withDefaults } from './read-value.ts';

export const RampSchema: v.GenericSchema<unknown, Ramp> = withDefaults(
  v.custom<number>(isUnits),
  DEFAULT_RAMP,
);
