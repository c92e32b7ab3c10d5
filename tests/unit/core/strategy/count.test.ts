import { expect, test } from 'vitest';
import { COUNT_SYSTEMS, countFrom } from '../../../../src/core/strategy/count.ts';
import { averageShoe } from '../../../../src/core/strategy/counting/average-shoe.ts';
import { insuranceCrossing } from '../../../../src/core/strategy/counting/indices.ts';
import { sum } from '../../../../src/core/sum.ts';

const ZEN = { name: 'Zen', tags: [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2] };

test.each([COUNT_SYSTEMS.hiLo, ZEN])(
  'an average shoe has the $name true count that was asked for',
  (system) => {
    const shoe = averageShoe(system, 6, [1, 5, 10], -3.5, 200);
    expect(sum(shoe)).toBeCloseTo(200, 9);
    expect(countFrom(system, shoe).true).toBeCloseTo(-3.5, 9);
  },
);

test('other tags give another index: Zen insures from its published +5', () => {
  expect(Math.round(insuranceCrossing(ZEN, 6))).toBe(5);
});
