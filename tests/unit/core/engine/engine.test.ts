import { describe, expect, test } from 'vitest';
import {
  changeTable,
  createGame,
  handValue,
  IllegalPlayError,
  InvalidSetupError,
  legalMoves,
  newRun,
  play,
  TABLES,
  tableView,
} from '../../../../src/core/engine/index.ts';
import rounds from '../../../fixtures/rounds.json';
import { played, words } from '../../support/support.ts';

const types = (result) => result.events.map((event) => event.type);
const fresh = (setup = {}) => createGame({ rules: TABLES.classic, seed: 'test', ...setup });

describe('reference rounds', () => {
  test.each(rounds)('$name', ({ cards, moves, rules, chips, bet, legal, net, dealer }) => {
    const game = played(cards, moves, { rules, chips, bet });
    if (legal) expect(legalMoves(game).sort()).toEqual(words(legal).sort());
    else {
      expect(legalMoves(game)).toEqual(['deal']);
      expect(game.chips - chips).toBe(net);
      expect(tableView(game).dealer).toHaveLength(dealer);
    }
  });
});

describe('named tables', () => {
  test.each([
    ['casino', { surrender: true }],
    ['strip', { decks: 6, dealerHitsSoft17: true, resplitAces: true, surrender: true }],
    ['downtown', { decks: 2, dealerHitsSoft17: true, penetration: 65 }],
    ['atlantic', { decks: 8, surrender: true }],
    ['european', { decks: 6, holeCard: false, doubleOn: '9-11', maxHands: 2 }],
    ['single', { decks: 1, dealerHitsSoft17: true, blackjackPays: '6:5', penetration: 50 }],
  ])('%s is Classic with insurance and %o', (name, changes) => {
    expect(TABLES[name]).toEqual({ ...TABLES.classic, insurance: true, ...changes });
  });

  test('left out, the hole card and the penetration are as at Classic', () => {
    const { holeCard: _holeCard, penetration: _penetration, ...rules } = TABLES.european;
    const expected = { ...rules, holeCard: true, penetration: 75 };
    expect(fresh({ rules }).rules).toEqual(expected);
    expect(changeTable(fresh({ rules: TABLES.single }), rules).game.rules).toEqual(expected);
  });
});

describe('table options', () => {
  test.each([
    ['6:5 pays 18 on 15', 'AS 6H KD 5C', '', { rules: { blackjackPays: '6:5' }, bet: 15 }, 18],
    [
      'insuring a 6:5 blackjack wins 70 on 100',
      'AS AH KD 9C',
      'insure',
      { rules: { blackjackPays: '6:5', insurance: true } },
      70,
    ],
    ['even money against a dealer blackjack', 'AS AH KD KC', 'insure', { rules: TABLES.casino }, 100],
    ['lost insurance on 15 costs 7.5', 'TS AH QD 8C', 'insure stand', { rules: TABLES.casino, bet: 15 }, 7.5],
    ['surrender after lost insurance', 'TS AH 6D 8C', 'insure surrender', { rules: TABLES.casino }, -100],
    ['a doubled bust loses both bets', 'TS 6H 2D 8C KS', 'double', {}, -200],
    ['a double after a split', '8S 6H 8D TC 3S TH 9D KS', 'split double stand', {}, 300],
    ['a second ace on a split ace stands', 'AS 9H AD TC AH AC', 'split', {}, -200],
    ['21 stands by itself', '5S 9H 6D TC KS', 'hit', {}, 100],
    ['resplit aces', 'AS 9H AD TC AH KS KH KD', 'split split', { rules: { resplitAces: true } }, 300],
    [
      'no ace resplit without room',
      'AS 9H AD TC AH KS',
      'split',
      { rules: { resplitAces: true, maxHands: 2 } },
      0,
    ],
    [
      'no ace resplit without chips',
      'AS 9H AD TC AH KS',
      'split',
      { rules: { resplitAces: true }, chips: 250 },
      0,
    ],
  ])('%s', (_, cards, moves, setup, net) => {
    const game = played(cards, moves, setup);
    expect([game.round.phase, game.chips - (setup.chips ?? 1000)]).toEqual(['over', net]);
  });

  test.each([
    ['9 at a 9-11 table', '5S 6H 4D TC', '', { rules: { doubleOn: '9-11' } }, 'hit stand double'],
    ['9 at a 10-11 table', '5S 6H 4D TC', '', { rules: { doubleOn: '10-11' } }, 'hit stand'],
    ['soft 19 is no 9', 'AS 6H 8D TC', '', { rules: { doubleOn: '9-11' } }, 'hit stand'],
    ['no double after split', '8S 6H 8D TC 3S', 'split', { rules: { doubleAfterSplit: false } }, 'hit stand'],
    ['no surrender after split', '8S TH 8D 7C 7S', 'split', { rules: TABLES.casino }, 'hit stand double'],
    ['a resplit ace', 'AS 9H AD TC AH', 'split', { rules: { resplitAces: true } }, 'stand split'],
    ['insurance', '9S AH 7D TC', '', { rules: TABLES.casino, chips: 150 }, 'insure decline'],
    [
      'insurance out of reach',
      '9S AH 7D 5C',
      '',
      { rules: TABLES.casino, chips: 149.5 },
      'hit stand surrender',
    ],
  ])('legal moves: %s', (_, cards, moves, setup, legal) => {
    expect(legalMoves(played(cards, moves, setup))).toEqual(words(legal));
  });

  test('a new hand sits right after the current one and waits for its second card', () => {
    const { hands } = tableView(played('8S 6H 8D TC 8H 2C', 'split split'));
    expect(hands.map((hand) => hand.cards)).toEqual([['8S', '2C'], ['8H'], ['8D']]);
  });
});

test.each([
  ['AS 6H', 17, true],
  ['AS 6H TD', 17, false],
  ['AS AH AD AC 7S', 21, true],
  ['KS QH 2D', 22, false],
])('%s is %i', (cards, total, soft) => expect(handValue(words(cards))).toEqual({ total, soft }));

describe('refusals', () => {
  test.each([
    [{ move: 'deal' }, 'bet-missing'],
    [{ move: 'deal', bet: '10' }, 'bet-missing'],
    [{ move: 'deal', bet: NaN }, 'bet-missing'],
    [{ move: 'deal', bet: 5 }, 'bet-too-small'],
    [{ move: 'deal', bet: 505 }, 'bet-too-large'],
    [{ move: 'deal', bet: 12 }, 'bet-step'],
    [{ move: 'deal', bet: 205 }, 'bet-over-balance'],
    [{ move: 'hit' }, 'no-round'],
    [{ move: 'fold' }, 'unknown-move'],
  ])('%o is refused as %s', (command, reason) => {
    const attempt = () => play(fresh({ chips: 200 }), command);
    expect(attempt).toThrow(IllegalPlayError);
    expect(attempt).toThrow(expect.objectContaining({ reason }));
  });

  test('the table and the run stay put during a round', () => {
    const game = played('5S 6H 4D TC');
    expect(() => changeTable(game, TABLES.casino)).toThrow('Finish this round first.');
    expect(() => newRun(game)).toThrow('Finish this round first.');
  });

  test.each([
    { rules: { ...TABLES.classic, decks: 3 } },
    { rules: { ...TABLES.classic, holeCard: null } },
    { rules: { ...TABLES.classic, penetration: 0.75 } },
    { chips: -5 },
    { chips: 10.25 },
    { seed: 7 },
    { stack: ['1X'] },
    { stack: Array(7).fill('AS') },
  ])('no game starts from %o', (setup) => expect(() => fresh(setup)).toThrow(InvalidSetupError));
});

describe('runs', () => {
  test('3,000 wins the run once', () => {
    const first = play(fresh({ chips: 2985, stack: words('AS 6H KD 5C AH 6D KS 5S') }), {
      move: 'deal',
      bet: 10,
    });
    expect(first.game.chips).toBe(3000);
    expect(types(first)).toContain('runWon');
    expect(types(play(first.game, { move: 'deal', bet: 10 }))).not.toContain('runWon');
  });

  test('under 10 chips the run is over, and a new one is free', () => {
    const result = play(played('TS TH 7D 9C', '', { chips: 109.5 }), { move: 'stand' });
    expect(types(result).at(-1)).toBe('runLost');
    expect(legalMoves(result.game)).toEqual([]);
    expect(newRun(result.game).game).toMatchObject({
      chips: 1000,
      round: null,
      shoe: { number: 2, dealt: 0 },
    });
  });

  test('another table keeps the balance and brings a new shoe', () => {
    const { game } = changeTable(played('TS TH 7D 9C', 'stand'), { ...TABLES.casino, decks: 2 });
    expect([game.chips, game.shoe.dealt, game.shoe.cards.length]).toEqual([900, 0, 104]);
  });
});
