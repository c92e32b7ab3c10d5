import { expect } from 'vitest';
import { RampSchema } from '../../../src/features/school/stored.ts';
import { readValue } from '../../../src/platform/storage/read-value.ts';

/** The random walk's steps with the bet ramp. Each is [weight, what the player does]. */
export const worthSteps = (pick) => ({
  editRamp: [
    0.5,
    async ({ store }) => {
      const [step, units] = [pick([0, 1, 2, 3, 4]), pick([1, 7, 50])];
      await store.values.ramp.update((ramp) => ramp.with(step, units));
      expect(readValue(RampSchema, store.values.ramp.current.value).value[step]).toBe(units);
    },
  ],
});
