import { describe, expect, test } from 'vitest';
import { finished, PLAYER_KINDS, playedOut } from '../../../../scripts/play-rooms.ts';
import { createGame, inRound, play, tableView, viewAfter } from '../../../../src/core/engine/index.ts';
import {
  buttonOf,
  createTournament,
  isOver,
  placesOf,
  playerToAct,
  playTournament,
  restoreTournament,
  ROOMS,
  ROUNDS,
  SEAT_OF_PLAYER,
  standings,
  suggest,
  TWELVE_ROUNDS,
} from '../../../../src/core/tournament/index.ts';
import { takeTurn } from '../../../../src/core/tournament/turn.ts';
import { after, before, withRound } from '../../support/tournament-positions.ts';

const playersOf = ({ spots }) => spots.map(({ player }) => player);
const twelve = (seed) => createTournament({ room: 0, seed, format: TWELVE_ROUNDS });
const viaJson = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test('five rooms have five tables and all twelve figures, one of each rank in a room', () => {
  expect(ROOMS.map(({ name }) => name)).toEqual(['emerald', 'harbour', 'claret', 'lagoon', 'royal']);
  expect(new Set(ROOMS.map(({ rules }) => JSON.stringify(rules))).size).toBe(5);
  expect(new Set(ROOMS.flatMap(({ rivals }) => rivals)).size).toBe(12);
  for (const { rivals } of ROOMS)
    expect(
      rivals
        .map(([rank]) => rank)
        .sort()
        .join(''),
    ).toBe('JKQ');
});

describe('the button', () => {
  test('starts at any seat, by the seed, and those before the player have bet', () => {
    const counts = [0, 0, 0, 0];
    for (let seed = 0; seed < 80; seed++) {
      const tournament = createTournament({ room: 0, seed: String(seed) });
      const button = buttonOf(tournament, 0);
      counts[button]++;
      expect(tournament.bets.map(({ player }) => player)).toEqual([[], [1, 2, 3], [2, 3], [3]][button]);
      expect(standings(tournament)).toEqual({
        chips: [1000, 1000, 1000, 1000],
        place: null,
        places: [null, null, null, null],
      });
    }
    expect(Math.min(...counts)).toBeGreaterThan(9);
  });

  test('moves one seat in each of twelve rounds, and the deal starts from it', () => {
    const tournament = finished(twelve('button'), PLAYER_KINDS.minimum);
    expect(tournament.rounds).toHaveLength(12);
    expect(SEAT_OF_PLAYER[0]).toBe(2);
    const first = tournament.rounds[0].spots[0].seat;
    tournament.rounds.forEach(({ spots }, round) => {
      expect(spots.map(({ seat }) => seat)).toEqual([0, 1, 2, 3].map((turn) => (first + round + turn) % 4));
      expect(buttonOf(tournament, round)).toBe(spots[0].player);
    });
  });

  test('passes over a player who is out', () => {
    const out = withRound(before(3, [1000, 105, 1000, 1000]), 'TLTT', '10 100 10 10');
    const next = withRound(withRound(out, 'TTT', '10 10 10'), 'TTT', '10 10 10');
    expect(next.rounds.slice(3).map(playersOf)).toEqual([
      [2, 3, 0],
      [3, 0, 2],
    ]);
  });
});

describe('the end', () => {
  test('the most chips after round twelve wins, and equals below share a place', () => {
    const ended = withRound(before(12, [900, 1000, 1050, 950]), 'WTLW', '200 10 100 50');
    expect(standings(ended)).toEqual({ chips: [1100, 1000, 950, 1000], place: 1, places: [1, 2, 4, 2] });
    expect(placesOf(ended)).toEqual([1, 2, 4, 2]);
    expect(() => playTournament(ended, { move: 'deal', bet: 10 })).toThrow('The tournament is over.');
    expect(() => suggest(ended)).toThrow('The tournament is over.');
  });

  test('10 chips stay in, and under 10 is out, below all who lasted longer whatever their chips', () => {
    const first = withRound(before(3, [110, 107.5, 1000, 1000]), 'LLTT', '100 100 10 10');
    expect(standings(first)).toEqual({
      chips: [10, 7.5, 1000, 1000],
      place: null,
      places: [null, 4, null, null],
    });
    const second = withRound(first, 'WTL', '10 10 10');
    expect(standings(second)).toEqual({ chips: [0, 7.5, 1010, 1000], place: 3, places: [3, 4, 1, 2] });
    expect(placesOf(second)).toEqual([3, 4, 1, 2]);
  });

  test('it ends early when one is left', () => {
    const ended = withRound(before(5, [500, 100, 200, 300]), 'LLLL', '10 100 200 300');
    expect(standings(ended)).toEqual({ chips: [490, 0, 0, 0], place: 1, places: [1, 2, 2, 2] });
  });

  test('only those tied for first play extra rounds, until one leads, and they stay above the rest', () => {
    const tied = withRound(before(12, [1100, 1090, 1100, 1100]), 'TTTT', '10 10 10 10');
    expect(isOver(tied)).toBe(false);
    const still = withRound(tied, 'LLL', '300 200 200');
    const ended = withRound(still, 'LT', '50 10');
    expect(ended.rounds.slice(12).map(playersOf)).toEqual([
      [2, 3, 0],
      [3, 0],
    ]);
    expect(standings(ended)).toEqual({ chips: [900, 1090, 800, 850], place: 1, places: [1, 4, 3, 2] });
    expect(placesOf(ended)).toEqual([1, 4, 3, 2]);
  });

  test('a tie for first between rivals ends it for the player', () => {
    expect(standings(withRound(before(12, [1000, 1100, 1100, 900]), 'TTTT', '10 10 10 10')).place).toBe(3);
  });

  test('its last event gives the place, and the run’s own endings are not told', () => {
    const dealt = after(
      before(4, [10, 1000, 1000, 1000], { button: 1, cards: 'TS TH TD TC 9H KS KH KD 8S QS' }),
      '10 10 10 10 stand stand stand',
    );
    const { events } = playTournament(dealt, { move: 'stand' });
    expect(events.slice(-2)).toEqual([
      { type: 'roundEnded', net: -10 },
      { type: 'tournamentEnded', place: 4 },
    ]);
  });
});

test('bad setups, commands and bets are refused with their cause', () => {
  for (const room of [-1, 5, 0.5, '1', undefined])
    expect(() => createTournament({ room, seed: 'x' })).toThrow(
      'The room must be a whole number from 0 to 4',
    );
  expect(() => createTournament({ room: 0, seed: 7 })).toThrow('The seed must be a string.');
  const betting = before(2, [300, 1000, 1000, 1000], { cards: 'TS TH TD TC 9H KS KH KD 8S QS' });
  const refusals = [
    [{ move: 'deal' }, 'A deal needs a bet'],
    [{ move: 'deal', bet: 5 }, 'The smallest bet is 10.'],
    [{ move: 'deal', bet: 505 }, 'The largest bet is 500.'],
    [{ move: 'deal', bet: 12 }, 'A bet is a multiple of 5.'],
    [{ move: 'deal', bet: 305 }, 'more chips than you have'],
    [{ move: 'hit' }, 'Deal a round first.'],
    [{ move: 'fold' }, 'not a blackjack move'],
    [null, 'not a blackjack move'],
  ];
  for (const [command, text] of refusals) expect(() => playTournament(betting, command)).toThrow(text);
  const dealt = playTournament(betting, { move: 'deal', bet: 10 }).tournament;
  expect(() => playTournament(dealt, { move: 'deal', bet: 10 })).toThrow('Finish this round first.');
});

describe.each([0, 1, 2, 3, 4])('room %i', (room) => {
  test('every step is plain JSON, leaves its argument alone, is told by its events and can be restored', () => {
    let tournament = createTournament({ room, seed: 'steps' });
    while (!isOver(tournament)) {
      expect(playerToAct(tournament)).toBe(0);
      const result = playTournament(frozen(viaJson(tournament)), PLAYER_KINDS.random(tournament));
      const told = result.events.reduce(
        (view, event) => viewAfter(view, event) ?? view,
        tableView(tournament.game),
      );
      tournament = result.tournament;
      expect(told).toEqual(tableView(tournament.game));
      expect(viaJson(tournament)).toStrictEqual(tournament);
      const { seed, bets, rounds } = tournament;
      expect(JSON.stringify(restoreTournament({ room, seed, bets, rounds }))).toBe(
        JSON.stringify(tournament),
      );
    }
  });

  test('the seed, the bets and the moves give the same chips through the engine alone', () => {
    const tournament = playedOut(room, 'engine', PLAYER_KINDS.flat);
    let game = createGame({ rules: ROOMS[room].rules, seed: 'engine', others: [1000, 1000, 1000] });
    for (const { spots, purses } of structuredClone(tournament.rounds)) {
      game = play(game, { move: 'deal', spots }).game;
      while (inRound(game)) game = play(game, { move: spots[game.round.turn].moves.shift() }).game;
      expect(tableView(game).purses).toEqual(purses);
    }
    expect(game.shoe).toEqual(tournament.game.shoe);
  });
});

describe('restoring', () => {
  const ended = finished(twelve('restore'), PLAYER_KINDS.flat);

  test('takes bets that no rival would make today', () => {
    let tournament = { ...createTournament({ room: 0, seed: 'restore' }), bets: [] };
    while (tournament.rounds.length === 0 || playerToAct(tournament))
      tournament = takeTurn(
        tournament,
        inRound(tournament.game) ? { move: 'stand' } : { move: 'deal', bet: 495 },
      ).tournament;
    expect(restoreTournament(tournament)).toEqual(tournament);
  });

  test.each([
    ['a bet out of turn', ({ rounds }) => rounds[1].spots.reverse(), 'a bet is out of turn'],
    ['a wrong seat', ({ rounds }) => rounds[1].spots[0].seat++, 'a bet is out of turn'],
    ['a missing bet', ({ rounds }) => rounds[1].spots.pop(), 'a round lacks a bet'],
    ['an illegal bet', ({ rounds }) => (rounds[0].spots[0].bet = 600), 'The largest bet is 500.'],
    ['a move too many', ({ rounds }) => rounds[2].spots[0].moves.push('stand'), 'a move is out of turn'],
    ['wrong chips', ({ rounds }) => (rounds[11].purses[0] += 5), 'the chips don’t follow'],
    ['a round after the end', ({ rounds }) => rounds.push(rounds[8]), 'a bet is out of turn'],
    ['a bet after the end', ({ bets }) => bets.push({ player: 0, bet: 10 }), 'a bet is out of turn'],
    [
      'a stop at a rival’s turn',
      ({ rounds }) => rounds.splice(rounds.findIndex(({ spots }) => spots[0].player === 1)),
      'it stops at a rival’s turn',
    ],
  ])('refuses %s', (_, damage, text) => {
    const record = structuredClone(ended);
    damage(record);
    expect(() => restoreTournament(record)).toThrow(text);
  });
});

describe('a format and its people', () => {
  test('it lasts as many rounds as its format says', () => {
    let tournament = createTournament({ room: 0, seed: 'short', format: { rounds: 3, cuts: [] } });
    while (playerToAct(tournament) !== null)
      ({ tournament } = playTournament(tournament, suggest(tournament)));
    expect(tournament.rounds).toHaveLength(3);
  });

  test('it waits for each person, and for no rival', () => {
    let tournament = createTournament({ room: 4, seed: 'pair', people: 2, format: { rounds: 2, cuts: [] } });
    const asked = new Set();
    while (playerToAct(tournament) !== null) {
      asked.add(playerToAct(tournament));
      ({ tournament } = playTournament(tournament, suggest(tournament)));
    }
    expect(asked).toEqual(new Set([0, 1]));
    expect(restoreTournament(tournament)).toEqual(tournament);
  });

  test('it goes on for the second person when the first is out', () => {
    const first = withRound({ ...before(3, [100, 1000, 1000, 1000]), people: 2 }, 'LTTT', '100 10 10 10');
    expect([playerToAct(first), standings(first).places]).toEqual([1, [4, null, null, null]]);
    expect(playTournament(first, { move: 'deal', bet: 10 }).tournament.rounds).toHaveLength(4);
  });

  test('one that a program stored without them has twelve rounds and one person', () => {
    const tournament = twelve('stored');
    const {
      format: _,
      people: __,
      ...stored
    } = { ...tournament, game: { ...tournament.game, runWon: false } };
    const command = suggest(stored);
    expect(playTournament(stored, command)).toEqual(playTournament(tournament, command));
    expect(ROUNDS).toBe(12);
  });

  test('one that was stored without them after a round has its places and its button', () => {
    let tournament = twelve('stored');
    while (!tournament.rounds[0]?.purses) ({ tournament } = playTournament(tournament, suggest(tournament)));
    const { format: _, people: __, ...stored } = tournament;
    const { purses } = stored.rounds[0];
    expect(isOver(stored)).toBe(false);
    expect(placesOf(stored)).toEqual(purses.map((own) => 1 + purses.filter((other) => other > own).length));
    expect(buttonOf(stored, 1)).toBe((stored.firstButton + 1) % 4);
  });

  test.each([
    [{ people: 5 }, 'people must be a whole number from 1 to 4, not 5.'],
    [{ format: { rounds: 0, cuts: [] } }, 'format.rounds must be a whole number from 1 to 100, not 0.'],
    [{ format: { rounds: 8 } }, 'format.cuts must be a list of at most 3 rounds'],
    [{ format: { rounds: 8, cuts: [6, 4] } }, 'format.cuts[1] must be a whole number from 7 to 7, not 4.'],
    [{ format: { rounds: 8, cuts: [8] } }, 'format.cuts[0] must be a whole number from 1 to 7, not 8.'],
    [
      { format: { rounds: 8, cuts: [], winners: 4 } },
      'format.winners must be a whole number from 1 to 3, not 4.',
    ],
  ])('%j is refused', (setup, message) => {
    expect(() => createTournament({ room: 0, seed: 'bad', ...setup })).toThrow(message);
  });
});
