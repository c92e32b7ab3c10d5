import { describe, expect, test } from 'vitest';
import { HintPlayer } from '../../../../scripts/play-by-hint.ts';
import { createGame, TABLES, unseenCards } from '../../../../src/core/engine/index.ts';
import { houseChart } from '../../../../src/core/strategy/house-charts.ts';
import { basicStrategy, hiLoCount, hint } from '../../../../src/core/strategy/index.ts';
import reference from '../../../fixtures/basic-strategy.json';
import noHoleCard from '../../../fixtures/no-hole-card.json';
import { everyOpening, played, spotsOf } from '../../support/support.ts';

const MOVES = {
  H: 'hit',
  S: 'stand',
  P: 'split',
  D: 'double',
  R: 'surrender',
  h: 'hit',
  s: 'stand',
  p: 'split',
};
const points = (rank) => (rank === 'A' ? 11 : rank === 'T' ? 10 : Number(rank));

describe.each(['classic', 'casino'])('at %s', (name) => {
  const rules = TABLES[name];
  const chart = reference.charts.find((each) =>
    Object.entries(each.rules).every(([rule, value]) => rules[rule] === value),
  );
  const totalRow = (first, second) =>
    first === 'A' && second === 'A'
      ? chart.soft[12]
      : chart[first === 'A' || second === 'A' ? 'soft' : 'hard'][points(first) + points(second)];

  test('the prebuilt chart is what the odds give', () =>
    expect(houseChart(rules)).toEqual(basicStrategy(rules)));

  test('every opening hand follows the reference chart', () => {
    for (const { first, second, upcard, game } of everyOpening(rules)) {
      const code = (first === second ? chart.pairs[first] : totalRow(first, second)).split(' ')[
        reference.upcards.indexOf(upcard)
      ];
      expect(hint(game), `${first}${second} against ${upcard}`).toBe(MOVES[code[0]]);
    }
  });

  test('with no chips for a second bet, pairs play as totals and doubles fall back', () => {
    for (const { first, second, upcard, game } of everyOpening(rules, { chips: 100 })) {
      const code = totalRow(first, second).split(' ')[reference.upcards.indexOf(upcard)];
      expect(hint(game), `${first}${second} against ${upcard}`).toBe(
        MOVES[code[0] === 'D' ? code[1] : code[0]],
      );
    }
  });
});

test.each([
  ['three-card soft 18 stands where it would double', 'AS 4H 2D TC 5S', 'hit', {}, 'stand'],
  ['three-card 11 hits', '2S 6H 4D TC 5S', 'hit', {}, 'hit'],
  ['three-card 16 can no longer surrender', '2S TH 4D 7C TS', 'hit', TABLES.casino, 'hit'],
  ['eights at the hand limit are a 16', '8S 6H 8D TC 8H', 'split', { maxHands: 2 }, 'stand'],
  ['insurance is declined', 'AS AH KD 9C', '', TABLES.casino, 'decline'],
  ['aces are resplit', 'AS 9H AD TC AH', 'split', { resplitAces: true }, 'split'],
  [
    'eights against an ace surrender when the dealer hits soft 17',
    '8S AH 8D 9C',
    '',
    { dealerHitsSoft17: true, surrender: true },
    'surrender',
  ],
])('%s', (_, cards, moves, rules, expected) => expect(hint(played(cards, moves, { rules }))).toBe(expected));

test.each([
  ['fours are not split with nothing left to double', '4H 5C 4S 7D', {}, 1000, 'hit'],
  ['eights are split all the same', '8H 5C 8S 7D', {}, 1000, 'split'],
  ['sevens that cannot be split stand against a ten at one deck', '7H TC 7S 9D', { decks: 1 }, 500, 'stand'],
])('with a bet of 500, %s', (_, cards, rules, chips, expected) =>
  expect(hint(played(cards, '', { rules, chips, bet: 500 }))).toBe(expected),
);

test('at European, every opening hand follows the reference chart', () => {
  const { chart } = noHoleCard.tables.find(({ rules }) => rules.doubleOn === '9-11');
  for (const { first, second, upcard, game } of everyOpening(TABLES.european)) {
    const totalRow = chart[second === 'A' ? 'soft' : 'hard'][points(first) + points(second)];
    const code = (first === second ? chart.pairs[first] : totalRow).split(' ')[
      noHoleCard.upcards.indexOf(upcard)
    ];
    expect(hint(game), `${first}${second} against ${upcard}`).toBe(MOVES[code[0]]);
  }
});

test.each([
  [5000, 'split'],
  [1000, 'hit'],
])("the hint is for the spot in play, and its player's purse of %i", (purse, expected) => {
  const setup = { spots: spotsOf('0:10 1:500'), others: [purse] };
  expect(hint(played('TS 4H 5C TD 4S 7D', '', setup))).toBe('stand');
  expect(hint(played('TS 4H 5C TD 4S 7D', 'stand', setup))).toBe(expected);
});

test('between rounds the hint is to deal', () => {
  expect(hint(createGame({ rules: TABLES.classic, seed: '' }))).toBe('deal');
});

test('a million rounds by the hint agree with the published edge', () => {
  const player = new HintPlayer(TABLES.classic, 'edge');
  player.play(1_000_000);
  expect(player.standardError).toBeCloseTo(1.1542 / 1000, 4);
  expect(Math.abs(player.houseEdge - 0.00427)).toBeLessThan(3 * player.standardError);
});

test('the count leaves out the hole card until it is turned', () => {
  expect(hiLoCount(unseenCards(played('2S 5H 4D KC')))).toEqual({ running: 3, true: (3 * 52) / 309 });
  expect(hiLoCount(unseenCards(played('2S 5H 4D KC AS 8H', 'stand'))).running).toBe(1);
});
