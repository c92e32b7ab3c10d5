import * as v from 'valibot';
import { DEFAULT_RAMP, isUnits, type Ramp } from '../../../core/strategy/counting/ramp.ts';
import type { ValueKind } from '../../../platform/storage/kept.ts';
import { withDefaults } from '../../../platform/storage/read-value.ts';

export const RampSchema: v.GenericSchema<unknown, Ramp> = withDefaults(
  v.custom<number>(isUnits),
  DEFAULT_RAMP,
);

export const RAMP: ValueKind<Ramp> = { name: 'ramp', schema: RampSchema };
