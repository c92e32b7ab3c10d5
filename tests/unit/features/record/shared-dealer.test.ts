import { beforeAll, expect, test } from 'vitest';
import { HintPlayer } from '../../../../scripts/play-by-hint.ts';
import { SpotPairs } from '../../../../scripts/spot-pairs.ts';
import { TABLES } from '../../../../src/core/engine/index.ts';
import { RATES, SHARED_DEALER } from '../../../../src/features/record/stats/chance.ts';

const ROUNDS = 200_000;
/** From 30 million rounds of a simulation that shares no code with the game. */
const REFERENCE = { variance: 1.3324, covariance: 0.4889 };

const player = new HintPlayer(TABLES.classic, 'two spots', 2);
const pairs = new SpotPairs();
beforeAll(() => player.play(ROUNDS, (round) => pairs.add(round)), 120_000);

test.each(RATES)("two spots' %s are as correlated as the record takes them to be", (rate) => {
  expect(Math.abs(pairs.rates[rate].correlation - SHARED_DEALER[rate])).toBeLessThan(4 / Math.sqrt(ROUNDS));
});

test.each(['variance', 'covariance'])("the %s of two spots' results is the reference's", (name) => {
  expect(Math.abs(pairs.result[name] - REFERENCE[name])).toBeLessThan(0.015);
});

test("the edge's error allows for the shared dealer", () => {
  const expected = Math.sqrt((REFERENCE.variance + REFERENCE.covariance) / 2 / ROUNDS);
  expect(player.standardError / expected).toBeCloseTo(1, 1);
});
