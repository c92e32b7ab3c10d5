import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TABLES } from '../../../../src/core/engine/rules.ts';
import {
  InvalidQueryError,
  analyseDecision,
  finish,
  moveValues,
} from '../../../../src/core/strategy/odds/index.ts';

const RANKS = 'A23456789T';
const base = { rules: TABLES.casino, unseen: [9, 8, 7, 9, 8, 7, 9, 8, 7, 30], cards: '88', upcard: '6' };

const query = (change, rules) => ({ ...base, ...change, rules: { ...base.rules, ...rules } });
const valuesOf = (change, rules) => moveValues(query(change, rules));
const extraMoves = (change, rules) => Object.keys(valuesOf(change, rules)).slice(2);
const analyse = (change, rules) => finish(analyseDecision(query(change, rules)));
const countsOf = (cards) => RANKS.split('').map((rank) => cards.split(rank).length - 1);
const sum = (values) => values.reduce((total, value) => total + value, 0);

test('cards may be ranks or whole cards, and court cards are tens', () => {
  const expected = valuesOf({ cards: 'TT', upcard: 'T' });
  expect(valuesOf({ cards: ['K', 'J'], upcard: 'Q' })).toEqual(expected);
  expect(valuesOf({ cards: ['KH', 'TS'], upcard: 'JD' })).toEqual(expected);
});

describe('the moves on offer', () => {
  test.each([
    ['a pair', {}, {}, ['double', 'split', 'surrender']],
    ['no surrender', {}, { surrender: false }, ['double', 'split']],
    ['three cards', { cards: '443' }, {}, []],
    ['hard 9 under 9-11', { cards: '54' }, { doubleOn: '9-11' }, ['double', 'surrender']],
    ['hard 9 under 10-11', { cards: '54' }, { doubleOn: '10-11' }, ['surrender']],
    ['soft 19 under 9-11', { cards: 'A8' }, { doubleOn: '9-11' }, ['surrender']],
    ['a split hand', { hands: 2 }, {}, ['double', 'split']],
    ['no double after a split', { hands: 2 }, { doubleAfterSplit: false }, ['split']],
    ['the last hand allowed', { hands: 4 }, {}, ['double']],
    ['a split ace', { cards: 'AA', hands: 2 }, {}, []],
    ['a split ace that may resplit', { cards: 'AA', hands: 2 }, { resplitAces: true }, ['split']],
    ['no bet to spare', { spareBets: 0 }, {}, ['surrender']],
    ['one bet to spare', { spareBets: 1 }, {}, ['double', 'split', 'surrender']],
    ['an ace on a split eight', { cards: '8A', hands: 2 }, {}, ['double']],
  ])('%s', (_, change, rules, moves) => {
    expect(extraMoves(change, rules)).toEqual(moves);
  });
});

test('only the first two cards of a round make a blackjack', () => {
  expect(valuesOf({ cards: 'TA' }).stand).toBe(1.5);
  expect(valuesOf({ cards: 'TA' }, { blackjackPays: '6:5' }).stand).toBe(1.2);
  expect(valuesOf({ cards: 'TA', hands: 2 }).stand).toBe(valuesOf({ cards: '777' }).stand);
});

test('earlier splits leave less room to resplit', () => {
  const [four, three, two] = [1, 2, 3].map((hands) => valuesOf({ hands }).split);
  expect(three).toBe(valuesOf({}, { maxHands: 3 }).split);
  expect(two).toBe(valuesOf({}, { maxHands: 2 }).split);
  expect(four).toBeGreaterThan(three);
  expect(three).toBeGreaterThan(two);
});

test('the chance of a bust allows for the peek', () => {
  const unseen = countsOf('25TT');
  expect(analyse({ cards: 'T6', upcard: '9', unseen }).bustChance).toBeCloseTo(1 / 2, 12);
  // The hole card is no ten, so both tens are among the other three cards.
  expect(analyse({ cards: 'T6', upcard: 'A', unseen }).bustChance).toBeCloseTo(2 / 3, 12);
  expect(analyse({ cards: 'A6' }).bustChance).toBe(0);
});

describe('a shoe that runs out', () => {
  test('the player draws from the discards, never the hole card', () => {
    const { values, bustChance, dealerTotals } = analyse({ cards: 'T6', upcard: 'T', unseen: countsOf('9') });
    expect(dealerTotals).toEqual([0, 0, 1, 0, 0, 0]);
    expect(bustChance).toBeCloseTo(8 / 13, 12);
    // Against 19, a four or a five wins, a three ties and the other ten ranks lose.
    expect(values.double).toBeCloseTo((2 * (2 - 10)) / 13, 12);
  });

  test('the dealer takes the last cards and then draws from the discards', () => {
    const { dealerTotals } = analyse({ upcard: 'T', unseen: countsOf('24') });
    [1, 1, 1, 1, 1, 8].forEach((ranks, index) => expect(dealerTotals[index]).toBeCloseTo(ranks / 13, 12));
  });

  test('values stay within what can be won or lost, and chances sum to 1', () => {
    const rank = fc.constantFrom(...RANKS.split(''));
    const position = fc.record({
      first: rank,
      second: fc.option(rank, { freq: 2 }),
      upcard: rank,
      others: fc.array(rank, { maxLength: 10 }),
      morePairCards: fc.nat(12),
      dealerHitsSoft17: fc.boolean(),
      holeCard: fc.boolean(),
    });
    const staysSensible = ({ first, second, upcard, others, morePairCards, ...rules }) => {
      const unseen = others.join('') + first.repeat(morePairCards);
      fc.pre(!rules.holeCard || unseen.split('').some((hole) => !['AT', 'TA'].includes(upcard + hole)));
      const { values, bustChance, dealerTotals, dealerBlackjack } = analyse(
        { cards: first + (second ?? first), upcard, unseen: countsOf(unseen) },
        { ...rules, resplitAces: true },
      );
      const stakes = { stand: 1.5, hit: 1, double: 2, split: 8, surrender: 0.5 };
      for (const move in values) expect(Math.abs(values[move])).toBeLessThan(stakes[move] + 1e-9);
      for (const chance of [bustChance, ...dealerTotals]) expect(chance >= 0 && chance <= 1).toBe(true);
      expect(sum(dealerTotals) + dealerBlackjack).toBeCloseTo(1, 12);
    };
    fc.assert(fc.property(position, staysSensible), { numRuns: 3000, seed: 17 });
  });
});

describe('bad input', () => {
  test.each([
    [{ unseen: [4, 4, 4] }, /ten counts.*not 3/],
    [{ unseen: base.unseen.with(2, -1) }, /count of 3 is negative/],
    [{ unseen: base.unseen.with(9, 1.5) }, /count of T is not a whole number/],
    [{ unseen: base.unseen.with(0, NaN) }, /count of A is not a whole number/],
    [{ unseen: countsOf('') }, /must include the hole card/],
    [{ unseen: countsOf('TT'), upcard: 'A' }, /peek ruled out/],
    [{ cards: '7X' }, /Unknown rank or card in cards: "X"/],
    [{ cards: ['7H', '3Z'] }, /Unknown rank or card in cards: "3Z"/],
    [{ upcard: '10' }, /Unknown rank or card in upcard: "10"/],
    [{ cards: '7' }, /at least two cards/],
    [{ cards: 'TT2' }, /bust, with 22/],
    [{ hands: 0 }, /hands must be/],
    [{ hands: 5 }, /from 1 to 4, not 5/],
    [{ spareBets: -1 }, /spareBets must be a whole number from 0, not -1/],
    [{ spareBets: 1.5 }, /spareBets must be a whole number from 0, not 1.5/],
    [{ spareBets: NaN }, /spareBets must be/],
    [{ spareBets: null }, /spareBets must be/],
  ])('%j is refused before any work', (change, cause) => {
    expect(() => analyseDecision(query(change))).toThrow(cause);
    expect(() => valuesOf(change)).toThrow(InvalidQueryError);
  });

  test('a rule that no table has is named', () => {
    expect(() => valuesOf({}, { doubleOn: '8-11' })).toThrow(/doubleOn/);
  });
});
