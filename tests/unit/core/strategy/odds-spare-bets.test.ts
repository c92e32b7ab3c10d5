import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TABLES } from '../../../../src/core/engine/rules.ts';
import { moveValues } from '../../../../src/core/strategy/odds/index.ts';
import depleted from '../../../fixtures/depleted-ev.json';
import fullShoeHands from '../../../fixtures/hand-ev.json';
import { bruteForceSplit } from '../../support/odds-brute-force.ts';
import { anyRules, seeded } from '../../support/support.ts';

const RANKS = 'A23456789T'.split('');

const shoeWithout = (decks, cards) =>
  RANKS.map((rank) => (rank === 'T' ? 16 : 4) * decks - (cards.split(rank).length - 1));

test('4,4 against a 5 is a hit when the split would take the last bet, and a split with one more', () => {
  const query = { rules: TABLES.classic, unseen: shoeWithout(6, '445'), cards: '44', upcard: '5' };
  const { split, hit } = moveValues({ ...query, spareBets: 1 });
  expect(500 * split).toBeCloseTo(-3.18, 2);
  expect(500 * hit).toBeCloseTo(41.81, 2);
  expect(moveValues({ ...query, spareBets: 2 }).split).toBeGreaterThan(hit);
});

test('one spare bet gives the reference value of a split with no double and no resplit', () => {
  const fromFullShoes = fullShoeHands.tables.flatMap(({ rules, hands }) =>
    hands.map((hand) => ({ ...hand, rules, unseen: shoeWithout(rules.decks, hand.cards + hand.upcard) })),
  );
  const splits = [...fromFullShoes, ...depleted.cases].filter(
    (known) => 'split' in known && !known.rules.doubleAfterSplit,
  );
  expect(splits.length).toBeGreaterThan(100);
  for (const { rules, unseen, cards, upcard, splitOnceCdp } of splits) {
    const generous = { ...rules, doubleAfterSplit: true, resplitAces: true };
    const { split } = moveValues({ rules: generous, unseen, cards, upcard, spareBets: 1 });
    expect(Math.abs(split - splitOnceCdp), `${cards} against ${upcard}`).toBeLessThan(1e-9);
  }
});

describe('against a brute force', () => {
  // Few ranks keep the search short, and make doubles and resplits compete for most bets.
  const positions = [
    { counts: { 4: 12, 7: 16, T: 32 }, pairCard: 4, upcard: 6, maxHands: 3 },
    { counts: { 3: 16, 8: 12, T: 32 }, pairCard: 8, upcard: 7, maxHands: 3 },
    { counts: { 4: 10, 7: 10, T: 20 }, pairCard: 7, upcard: 6, maxHands: 4 },
    { counts: { 6: 10, 7: 10, T: 20 }, pairCard: 4, upcard: 6, maxHands: 2 },
    { counts: { A: 4, 3: 16, T: 32 }, pairCard: 8, upcard: 10, maxHands: 2, holeCard: false },
  ];

  describe.each([
    ['a small shoe', 1, 2e-3],
    ['a shoe so large that draws are independent', 1e6, 1e-8],
  ])('%s', (_, scale, tolerance) => {
    test.each(positions)('$pairCard against $upcard, up to $maxHands hands', ({ counts, ...position }) => {
      const { pairCard, upcard, maxHands, holeCard } = position;
      const unseen = RANKS.map((rank) => scale * (counts[rank] ?? 0));
      const exact = bruteForceSplit({ unseen, ...position });
      const rules = { ...TABLES.classic, maxHands, holeCard };
      const query = { rules, unseen, cards: `${pairCard}${pairCard}`, upcard: RANKS[upcard - 1] };
      for (let spareBets = 1; spareBets < 2 * maxHands; spareBets++) {
        const { split } = moveValues({ ...query, spareBets });
        expect(Math.abs(split - exact(spareBets)), `${spareBets} bets`).toBeLessThan(tolerance);
      }
    });
  });
});

test('more bets never lower a split, enough make it the unlimited one, and other values stay', () => {
  const rank = fc.constantFrom(...RANKS);
  const position = fc.record({
    rules: anyRules,
    pair: rank,
    upcard: rank,
    unseen: fc.oneof(...[1, 3, 12].map((most) => fc.array(fc.nat(most), { minLength: 10, maxLength: 10 }))),
    wasSplit: fc.boolean(),
  });
  const grows = ({ rules, pair, upcard, unseen, wasSplit }) => {
    fc.pre(unseen.slice(1, 9).some((count) => count > 0));
    const query = { rules, unseen, cards: pair + pair, upcard, hands: wasSplit ? 2 : 1 };
    const unlimited = moveValues(query);
    const { double: _double, split: _split, ...free } = unlimited;
    expect(moveValues({ ...query, spareBets: 0 })).toStrictEqual(free);
    if (!('split' in unlimited)) return;

    const enough = pair === 'A' || !rules.doubleAfterSplit ? rules.maxHands - 1 : 2 * rules.maxHands - 1;
    let previous = -Infinity;
    for (let spareBets = 1; spareBets <= enough; spareBets++) {
      const values = moveValues({ ...query, spareBets });
      expect({ ...values, split: unlimited.split }).toEqual(unlimited);
      expect(values.split).toBeGreaterThanOrEqual(previous);
      previous = values.split;
    }
    expect(previous).toBe(unlimited.split);
  };
  fc.assert(fc.property(position, grows), seeded(200));
});
