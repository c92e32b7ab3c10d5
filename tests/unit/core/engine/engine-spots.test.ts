import { describe, expect, test } from 'vitest';
import {
  changeTable,
  createGame,
  createTable,
  IllegalPlayError,
  InvalidSetupError,
  legalMoves,
  newRun,
  play,
  spotNet,
  TABLES,
  tableView,
  unseenCards,
  viewAfter,
  viewFor,
} from '../../../../src/core/engine/index.ts';
import { eventsOf, played, playedWithEvents, spotsOf, words } from '../../support/support.ts';

const own = (...bets) => ({ spots: bets.map((bet) => ({ player: 0, bet })) });
const nets = (game) => game.round.spots.map(spotNet);
const cardsOf = (game) => tableView(game).spots.map(({ hands }) => hands.map(({ cards }) => cards.join(' ')));
const fresh = (setup = {}) => createGame({ rules: TABLES.classic, seed: 'test', ...setup });

describe('bets', () => {
  const deal = (spots, setup) => play(fresh({ chips: 200, others: [50], ...setup }), { move: 'deal', spots });

  test.each([
    ['no spot', [], 'bet-missing'],
    ['no list', { player: 0, bet: 10 }, 'bet-missing'],
    ['no bet', [{ player: 0 }], 'bet-missing'],
    ['a bet in words', [{ player: 0, bet: '10' }], 'bet-missing'],
    ['a small second bet', spotsOf('0:10 0:5'), 'bet-too-small'],
    ['a large second bet', spotsOf('0:10 1:505'), 'bet-too-large'],
    ['an odd second bet', spotsOf('0:10 1:12'), 'bet-step'],
    ['bets that pass the purse together', spotsOf('0:100 1:10 0:105'), 'bet-over-balance'],
    ["bets that pass another player's purse", spotsOf('1:30 0:10 1:25'), 'bet-over-balance'],
    ['six spots', own(10, 10, 10, 10, 10, 10).spots, 'too-many-spots'],
    ['an empty spot', [null], 'unknown-player'],
    ...[2, -1, 0.5, '0', 'length', undefined].map((player) => [
      `player ${JSON.stringify(player)}`,
      [{ player, bet: 10 }],
      'unknown-player',
    ]),
  ])('a deal with %s is refused', (_, spots, reason) => {
    expect(() => deal(spots)).toThrow(IllegalPlayError);
    expect(() => deal(spots)).toThrow(expect.objectContaining({ reason }));
  });

  test('one deck takes two spots, and two decks five', () => {
    expect(deal(own(10, 10).spots, { rules: TABLES.single }).game.round.spots).toHaveLength(2);
    expect(() => deal(own(10, 10, 10).spots, { rules: TABLES.single })).toThrow('two with one deck');
    expect(deal(own(10, 10, 10, 10, 10).spots, { rules: TABLES.downtown }).game.round.spots).toHaveLength(5);
  });

  test('the limit is for each spot, and whole purses may be staked', () => {
    const spots = spotsOf('0:500 1:50 0:500');
    const { game, events } = playedWithEvents('2S 3S 4S 9H 2D 3D 4D 9C', '', { spots, others: [50, 70] });
    expect(tableView(game).purses).toEqual([0, 0, 70]);
    expect(events[0]).toEqual({ type: 'roundStarted', bet: 1000, spots });
  });

  test('a bet alone is one spot of player 0', () => {
    expect(play(fresh(), { move: 'deal', bet: 25 })).toEqual(play(fresh(), { move: 'deal', ...own(25) }));
  });

  test.each([[100], [null], [[-5]], [[10.25]], [['100']], [[100, NaN]], [[Infinity]], [[undefined]]])(
    'no game starts with others of %j',
    (others) => expect(() => fresh({ others })).toThrow(InvalidSetupError),
  );

  test('a game shares no list with its caller', () => {
    const [others, spots] = [[100], spotsOf('0:10 1:10')];
    const start = fresh({ others });
    const result = play(start, { move: 'deal', spots });
    const before = JSON.stringify([start, result]);
    others[0] = spots[0].bet = 0;
    expect(JSON.stringify([start, result])).toBe(before);
  });
});

describe('the deal', () => {
  const game = played('2S 3S 4S 9H 5D 6D 7D KC', '', { spots: spotsOf('0:10 1:20 0:30'), others: [100] });

  test('goes to each spot, the upcard, each spot again and the hole card', () => {
    expect(cardsOf(game)).toEqual([['2S 5D'], ['3S 6D'], ['4S 7D']]);
    expect(game.round).toMatchObject({ dealer: ['9H'], hole: 'KC', dealerIds: [3, 7] });
  });

  test("shows player 0's chips and hands beside everyone's", () => {
    expect(tableView(game)).toMatchObject({
      chips: 960,
      purses: [960, 80],
      hands: [{ bet: 10 }, { bet: 30 }],
      dealer: ['9H'],
      turn: 0,
    });
  });

  test('leaves only the hole card unseen', () => {
    expect(unseenCards(game)).toEqual([24, 23, 23, 23, 23, 23, 23, 24, 23, 96]);
  });
});

describe('insurance', () => {
  const table = {
    rules: TABLES.casino,
    spots: spotsOf('0:100 1:100 0:100 0:20'),
    chips: 280,
    others: [149.5],
  };
  const cards = 'TS TS TS TS AH 9D 9D 9D 9D';
  const offers = (moves) =>
    eventsOf(playedWithEvents(`${cards} 7C`, moves, table), 'insuranceOffered').map(({ spot }) => spot);

  test('is offered in order, to each spot whose player then has half its bet', () => {
    expect(offers('insure insure')).toEqual([0, 3]);
    expect(offers('decline insure decline')).toEqual([0, 2, 3]);
  });

  test('comes before the peek, which waits for the last answer', () => {
    const result = playedWithEvents(`${cards} KC`, 'insure', table);
    expect(eventsOf(result, 'dealerPeeked')).toEqual([]);
    expect(tableView(result.game)).toMatchObject({ phase: 'insurance', turn: 3, active: null, chips: 10 });
    expect(legalMoves(result.game)).toEqual(['insure', 'decline']);
  });

  test('pays 2 to 1 on just the spots that took it', () => {
    const game = played(`${cards} KC`, 'insure decline', table);
    expect(nets(game)).toEqual([0, -100, -100, -20]);
    expect(tableView(game)).toMatchObject({ purses: [160, 49.5], net: -120, turn: null });
  });

  test('is lost at the peek, and play starts from the first spot', () => {
    const game = played(`${cards} 7C`, 'insure insure', table);
    expect(nets(game)).toEqual([-50, 0, 0, -10]);
    expect(tableView(game)).toMatchObject({ phase: 'playing', turn: 0, chips: 0 });
  });
});

describe('blackjacks', () => {
  test('are all paid before anyone moves, and their spots are passed over', () => {
    const cards = 'AS 9S AD 8S TH KS 9D QD 9C 7C';
    const start = playedWithEvents(cards, '', own(10, 20, 30, 40));
    expect(start.events.slice(-4)).toMatchObject([
      { type: 'dealerPeeked', blackjack: false },
      { type: 'handSettled', spot: 0, net: 15 },
      { type: 'handSettled', spot: 2, net: 45 },
      { type: 'turnStarted', spot: 1 },
    ]);
    expect(tableView(played(cards, 'stand', own(10, 20, 30, 40))).turn).toBe(3);
    expect(nets(played(cards, 'stand stand', own(10, 20, 30, 40)))).toEqual([15, 20, 45, 0]);
  });

  test('pay in time to fund a double on an earlier spot', () => {
    expect(legalMoves(played('6S AS 5H 5D KD TC', '', { ...own(100, 100), chips: 200 }))).toContain('double');
  });

  test("tie the dealer's, which ends the round for everyone", () => {
    const game = played('AS TS KH KD TD AC', '', own(10, 20));
    expect([game.round.phase, nets(game)]).toEqual(['over', [0, -20]]);
  });
});

describe('within a spot', () => {
  test('the limit on hands counts afresh', () => {
    const setup = { ...own(10, 10), rules: { maxHands: 2 } };
    const cards = '8S 9S 6H 8D 9D TC 8H 2C 9H 3C';
    expect(legalMoves(played(cards, 'split', setup))).not.toContain('split');
    expect(cardsOf(played(cards, 'split stand stand split stand', setup))).toEqual([
      ['8S 8H', '8D 2C'],
      ['9S 9H', '9D 3C'],
    ]);
  });

  test("another spot's split bars no surrender, double or hit", () => {
    const rules = { surrender: true, doubleAfterSplit: false };
    const game = played('AS AH 6H AD 5D TC KH 2C', 'split', { ...own(10, 10), rules });
    expect(tableView(game)).toMatchObject({ turn: 1, active: 0 });
    expect(legalMoves(game)).toEqual(words('hit stand double surrender'));
  });

  test("a second bet comes from the purse of the spot's player", () => {
    const setup = { spots: spotsOf('1:50 2:50 0:50'), others: [95, 100] };
    const cards = '5S 5H 5D 6H 5S 5H 5D TC KS';
    expect(legalMoves(played(cards, '', setup))).toEqual(['hit', 'stand']);
    expect(tableView(played(cards, 'stand double', setup)).purses).toEqual([950, 45, 0]);
  });

  test('a bust or a surrender is settled at once, and the round goes on', () => {
    const setup = { ...own(100, 100, 100), rules: TABLES.casino };
    const cards = 'TS TH TD 9H 6S 6H QD 9C KS';
    expect(tableView(played(cards, 'hit', setup))).toMatchObject({ turn: 1, net: -100, chips: 700 });
    expect(tableView(played(cards, 'hit surrender', setup))).toMatchObject({
      turn: 2,
      net: -150,
      chips: 750,
    });
    expect(played(cards, 'hit surrender stand', setup).chips).toBe(950);
  });
});

test.each([
  ['a bust and a surrender', 'TS TH 6H 6S 6D TC KS', 'hit surrender', 2, [-10, -5]],
  ['a blackjack and a bust', 'AS TH 6H KS 6D TC KD', 'hit', 2, [15, -10]],
  ['two blackjacks', 'AS AH 6H KS KD TC', '', 2, [15, 15]],
  ['a stand and a bust', 'TS TH 6H 2S 6D TC KS 9D', 'stand hit', 3, [10, -10]],
  ['a blackjack and a stand', 'AS TH 6H KS QD TC 5D', 'stand', 3, [15, -10]],
])('the dealer draws on 16 only for a waiting hand: %s', (_, cards, moves, dealerCards, expected) => {
  const game = played(cards, moves, { spots: spotsOf('0:10 1:10'), others: [100], rules: TABLES.casino });
  expect([game.round.phase, game.round.dealer.length, nets(game)]).toEqual(['over', dealerCards, expected]);
});

describe("other players' chips", () => {
  const result = playedWithEvents('AS TH TD 9H KS 7D QD 9C', 'stand stand', {
    spots: spotsOf('1:500 2:10 0:10'),
    others: [2900, 10],
  });

  test("neither win nor lose the run, nor count in the round's net", () => {
    expect(tableView(result.game)).toMatchObject({ purses: [1010, 3650, 0], runWon: false });
    expect(result.events.at(-1)).toEqual({ type: 'roundEnded', net: 10 });
  });

  test('are what their own views show, at the end and event by event', () => {
    const start = createTable({
      rules: TABLES.classic,
      seed: 'test',
      chips: 0,
      others: [2900],
      stack: words('AS 9H KS 9C'),
    });
    const { game, events } = play(start, { move: 'deal', spots: spotsOf('1:500') });
    expect(viewFor(game, 1)).toMatchObject({ chips: 3650, net: 750, hands: [{ cards: ['AS', 'KS'] }] });
    expect(events.reduce(viewAfter, viewFor(start, 1))).toEqual(viewFor(game, 1));
    expect(events.at(-1).type).toBe('roundEnded');
  });

  test('outlast a new table and a new run', () => {
    expect(newRun(changeTable(result.game, TABLES.strip).game).game.others).toEqual([3650, 0]);
  });
});
