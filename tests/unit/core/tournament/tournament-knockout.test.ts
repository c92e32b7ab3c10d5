import { describe, expect, test } from 'vitest';
import { tableView } from '../../../../src/core/engine/index.ts';
import {
  createTournament,
  isOver,
  KNOCKOUT,
  playerToAct,
  ROOMS,
  standings,
} from '../../../../src/core/tournament/index.ts';
import { exitsOf } from '../../../../src/core/tournament/standings.ts';
import { before, withRound } from '../../support/tournament-positions.ts';

const at = (round, chips, more = {}) => before(round, chips, { format: KNOCKOUT, people: 4, ...more });
const tied = (tournament, players) => withRound(tournament, 'T'.repeat(players), '10 '.repeat(players));
const playersOf = ({ spots }) => spots.map(({ player }) => player);

test('every room plays four for four rounds, three for two and a duel for two', () => {
  for (const { format } of ROOMS) expect(format).toEqual({ rounds: 8, cuts: [4, 6] });
  let tournament = at(1, [1000, 990, 980, 970]);
  for (const players of [4, 4, 4, 4, 3, 3, 2, 2]) tournament = tied(tournament, players);
  expect(tournament.rounds.map(playersOf).join(' ')).toBe(
    '0,1,2,3 1,2,3,0 2,3,0,1 3,0,1,2 0,1,2 1,2,0 0,1 1,0',
  );
  expect(standings(tournament)).toEqual({ chips: [1000, 990, 0, 0], place: 1, places: [1, 2, 3, 4] });
  expect(exitsOf(tournament).map(({ how, round }) => `${how} ${round}`)).toEqual([
    'won 8',
    'beaten 8',
    'cut 6',
    'cut 4',
  ]);
});

describe('a cut', () => {
  test.each([0, 1, 2, 3])('takes the later bettor of two who are tied, with the button at %i', (button) => {
    const { places } = standings(tied(at(4, [1000, 900, 1000, 900], { button }), 4));
    expect(places.indexOf(4)).toBe([3, 3, 1, 1][button]);
  });

  test('has been made by one who ran out of chips, in that round or before', () => {
    const now = withRound(at(4, [1000, 100, 500, 400]), 'TLTT', '10 100 10 10');
    const earlier = tied(withRound(at(3, [1000, 100, 500, 400]), 'TLTT', '10 100 10 10'), 3);
    for (const each of [now, earlier]) expect(standings(each).places).toEqual([null, 4, null, null]);
  });

  test('places its player below one who lasted longer and ended with less', () => {
    const cut = tied(at(4, [1000, 1000, 950, 900], { button: 3 }), 4);
    const broke = withRound(withRound(cut, 'TTL', '10 10 500'), 'TLT', '10 450 10');
    expect(standings(broke)).toEqual({ chips: [1000, 1000, 0, 0], place: null, places: [null, null, 3, 4] });
  });

  test('ends it for the only person, and not while another is in', () => {
    const [alone, pair] = [1, 2].map((people) => tied(at(4, [900, 1000, 1100, 1200], { people }), 4));
    expect([isOver(alone), standings(alone).place, playerToAct(alone)]).toEqual([true, 4, null]);
    expect([isOver(pair), standings(pair).place, playerToAct(pair)]).toEqual([false, 4, 1]);
  });
});

test('with two winners, only a tie for second plays on, and stays below the first', () => {
  const format = { rounds: 5, cuts: [], winners: 2 };
  expect(standings(tied(at(5, [1100, 1100, 1000, 900], { format }), 4)).places).toEqual([1, 1, 3, 4]);
  const extra = tied(at(5, [1000, 1100, 1000, 900], { format }), 4);
  expect(standings(extra).places).toEqual([null, 1, null, 4]);
  expect(standings(withRound(extra, 'WT', '500 10'))).toMatchObject({
    chips: [1000, 1100, 1500, 900],
    places: [3, 1, 2, 4],
  });
});

describe('starting in the middle', () => {
  const from = { round: 8, chips: [1200, 0, 950.5, 0], button: 2 };
  const start = (more) => createTournament({ room: 0, seed: 'from', from: { ...from, ...more } });

  test('has the rivals bet who come first, and the round dealt from the stack once all have bet', () => {
    expect(start({}).bets.map(({ player }) => player)).toEqual([2]);
    expect(start({ button: 3 }).bets).toEqual([]);
    expect(playerToAct(start({ button: 0, bets: [null, null, 40, null] }))).toBe(0);
    const { game } = start({ button: 0, bets: [100, 0, 40], stack: ['TS', '9S', '6S', '2S', '8S'] });
    expect(tableView(game)).toMatchObject({
      chips: 1100,
      dealer: ['6S'],
      spots: [
        { player: 0, bet: 100, hands: [{ cards: ['TS', '2S'] }] },
        { player: 2, bet: 40, hands: [{ cards: ['9S', '8S'] }] },
      ],
    });
  });

  test.each([
    [{ round: 9 }, 'from.round must be a whole number from 1 to 8, not 9.'],
    [{ button: 4 }, 'from.button must be a whole number from 0 to 3, not 4.'],
    [{ chips: 1000 }, 'lists by player'],
    [{ chips: [1000, 0] }, 'at least 2 players'],
    [{ chips: [1000, 900.2] }, 'a multiple of one half'],
    [{ bets: [12] }, 'from.bets[0] can’t be 12'],
    [{ bets: [null, 50] }, 'from.bets[1] can’t be 50 with 0 chips'],
    [{ stack: ['1X'] }, '1X is not a card.'],
  ])('refuses %j', (more, message) => expect(() => start(more)).toThrow(message));
});
