import { expect, test } from 'vitest';
import {
  legalMoves,
  spotNet,
  TABLES,
  tableView,
  unseenCards,
  whyNot,
} from '../../../../src/core/engine/index.ts';
import { eventsOf, played, playedWithEvents, spotsOf, words } from '../../support/support.ts';

const rules = { ...TABLES.casino, holeCard: false };

test('the dealer takes only the upcard, and does not peek', () => {
  const { game, events } = playedWithEvents('9S KH 7D AC', '', { rules });
  expect(events.map(({ type }) => type)).toEqual(
    words('roundStarted cardDealt dealerCardDealt cardDealt turnStarted'),
  );
  expect(tableView(game)).toMatchObject({ dealer: ['KH'], dealerIds: [1], shoe: { dealt: 3 } });
  expect(unseenCards(game)).toEqual([24, 24, 24, 24, 24, 24, 23, 24, 23, 95]);
});

test.each([
  ['a blackjack against a 2 is paid with no second card', 'AS 2H KD', '', 150, '2H'],
  ['a blackjack against a 9 is paid with no second card', 'AS 9H KD', '', 150, '9H'],
  ['a blackjack against a ten waits for just one card', 'AS TH KD 2C', '', 150, 'TH 2C'],
  ['a blackjack against an ace waits for just one card', 'AS AH KD 2C', 'decline', 150, 'AH 2C'],
  ["a blackjack ties the dealer's", 'AS TH KD AC', '', 0, 'TH AC'],
  ['even money, against a blackjack', 'AS AH KD KC', 'insure', 100, 'AH KC'],
  ['even money, against none', 'AS AH KD 5C', 'insure', 100, 'AH 5C'],
  ['insurance wins on the second card', 'TS AH 9D KC', 'insure stand', 0, 'AH KC'],
  ['insurance loses to a 21 of three cards', 'TS AH 9D 5C 5D', 'insure stand', -150, 'AH 5C 5D'],
  ['insurance outlives a bust and wins', 'TS AH 6D KS KC', 'insure hit', 0, 'AH KC'],
  ['insurance outlives a bust and loses, with no third card', 'TS AH 6D KS 2C', 'insure hit', -150, 'AH 2C'],
  ['a bust needs no second card', 'TS AH 6D KS', 'decline hit', -100, 'AH'],
  ['a surrender needs no second card', 'TS TH 6D AC', 'surrender', -50, 'TH'],
  ['the dealer draws to 17 for a waiting hand', 'TS 2H 8D 3C 4C 8C', 'stand', 100, '2H 3C 4C 8C'],
  ['a blackjack beats a 21 of three cards', '5S TH 6D KS AC', 'hit', -100, 'TH AC'],
  ['a blackjack takes a double in full', '5S TH 6D KS AC', 'double', -200, 'TH AC'],
  ['a blackjack takes a split and its double', '8S TH 8D 3C KS TC AC', 'split double stand', -300, 'TH AC'],
  ['a blackjack beats split aces with tens', 'AS TH AD KS KC AC', 'split', -200, 'TH AC'],
  ['insurance covers only the first bet', '5S AH 6D 9S KC', 'insure double', -100, 'AH KC'],
])('%s', (_, cards, moves, net, dealer) => {
  const view = tableView(played(cards, moves, { rules }));
  expect(view).toMatchObject({ phase: 'over', chips: 1000 + net, net, dealer: words(dealer) });
});

test('insurance stays open while the hand is played', () => {
  const view = tableView(played('TS AH 6D', 'insure', { rules }));
  expect(view).toMatchObject({
    phase: 'playing',
    chips: 850,
    spots: [{ insurance: { bet: 50, net: null } }],
  });
});

test('surrender is offered against a ten but not an ace', () => {
  expect(legalMoves(played('TS TH 6D', '', { rules }))).toContain('surrender');
  expect(whyNot(played('TS AH 6D', 'decline', { rules }), 'surrender')).toBe('surrender-against-ace');
  expect(whyNot(played('TS TH 6D', '', { rules: TABLES.european }), 'surrender')).toBe('no-surrender');
});

const twoSpots = { rules, spots: spotsOf('0:100 0:100') };

test("a surrender's half comes back at once, and a blackjack later does not take it", () => {
  const cards = 'TS TD KH 6S 9D AC';
  expect(played(cards, 'surrender', twoSpots).chips).toBe(850);
  expect(played(cards, 'surrender stand', twoSpots).round.spots.map(spotNet)).toEqual([-50, -100]);
});

test.each([
  ['9H', '', 1],
  ['TH', '', 0],
  ['AH', 'decline decline', 0],
])(
  'against %s, a later blackjack is paid before the first move only if it is safe',
  (upcard, moves, paid) => {
    const result = playedWithEvents(`TS AS ${upcard} 6D KD`, moves, twoSpots);
    expect(eventsOf(result, 'handSettled')).toHaveLength(paid);
    expect(tableView(result.game).turn).toBe(0);
  },
);

test.each([
  ['a bust', 'AS TS TH KD 6D KS 6C', 'hit', 'TH 6C', [150, -100]],
  ['a hand that stands', 'AS TS TH KD QD 6C 5C', 'stand', 'TH 6C 5C', [150, -100]],
])('a waiting blackjack beside %s', (_, cards, moves, dealer, nets) => {
  const { round } = played(cards, moves, twoSpots);
  expect([round.dealer, round.spots.map(spotNet)]).toEqual([words(dealer), nets]);
});
