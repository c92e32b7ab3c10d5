import { describe, expect, test } from 'vitest';
import {
  analyseDecision,
  basicStrategy,
  finish,
  houseEdge,
  moveValues,
} from '../../../../src/core/strategy/odds/index.ts';
import { Solver } from '../../../../src/core/strategy/odds/solver.ts';
import charts from '../../../fixtures/basic-strategy.json';
import dealerOutcomes from '../../../fixtures/dealer-outcomes.json';
import depleted from '../../../fixtures/depleted-ev.json';
import fullShoeHands from '../../../fixtures/hand-ev.json';
import edges from '../../../fixtures/house-edge.json';

const RANKS = 'A23456789T';
const TOTALS = ['17', '18', '19', '20', '21', 'bust'];

function shoeWithout(decks, cards) {
  const unseen = [...Array(9).fill(4 * decks), 16 * decks];
  for (const rank of cards) unseen[RANKS.indexOf(rank)]--;
  return unseen;
}

const named = (entries) => entries.map((entry) => [Object.values(entry.rules).join(' '), entry]);

function expectWithin(tolerance, actual, expected, label) {
  expect(Math.abs(actual - expected), `${label}: ${actual} for ${expected}`).toBeLessThan(tolerance);
}

function expectReferenceValues(known) {
  const { rules, unseen, cards, upcard } = known;
  const expected = { stand: known.stand, hit: known.hit };
  if ('double' in known) expected.double = known.double;
  if ('split' in known) expected.split = Math.max(known.splitCdp, known.splitOnceCdp);
  if (rules.surrender && cards.length === 2) expected.surrender = -0.5;

  const values = moveValues({ rules, unseen, cards, upcard });
  expect(Object.keys(values)).toEqual(Object.keys(expected));
  for (const move in expected) {
    expectWithin(1e-9, values[move], expected[move], `${move} on ${cards} against ${upcard}`);
  }
}

describe('move values', () => {
  test.each(named(fullShoeHands.tables))('from a full shoe: %s', (_, { rules, hands }) => {
    for (const hand of hands) {
      expectReferenceValues({ ...hand, rules, unseen: shoeWithout(rules.decks, hand.cards + hand.upcard) });
    }
  });

  test('from depleted shoes', () => {
    depleted.cases.forEach(expectReferenceValues);
  });
});

describe.each(named(dealerOutcomes.tables))('dealer totals: %s', (_, table) => {
  const { rules } = table;

  test('before the peek', () => {
    for (const upcard of RANKS) {
      const { dealer } = new Solver(rules, shoeWithout(rules.decks, upcard), RANKS.indexOf(upcard) + 1);
      const known = table.beforePeek[upcard];
      TOTALS.forEach((total, index) => expectWithin(1e-11, dealer.totals()[index], known[total], upcard));
      expectWithin(1e-11, 1 - dealer.noBlackjackChance(), known.blackjack, upcard);
    }
  });

  test('given no blackjack', () => {
    for (const upcard of RANKS) {
      const unseen = shoeWithout(rules.decks, upcard);
      const { dealerTotals } = finish(analyseDecision({ rules, unseen, cards: 'T9', upcard }));
      const known = table.givenNoBlackjack[upcard];
      TOTALS.forEach((total, index) => expectWithin(1e-11, dealerTotals[index], known[total], upcard));
    }
  });
});

test.each(named(charts.charts))('chart: %s', (_, { rules, hard, soft, pairs }) => {
  expect(basicStrategy(rules)).toEqual({ hard, soft, pairs });
});

test.each(named(edges.exact))('house edge: %s', (name, { rules, totalDependent }) => {
  expectWithin(1e-11, houseEdge(rules), -totalDependent, name);
});
