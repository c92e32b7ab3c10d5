import { expect, test } from 'vitest';
import {
  createTournament,
  playTournament,
  restoreTournament,
  standings,
  TWELVE_ROUNDS,
} from '../../../../src/core/tournament/index.ts';
import released from '../../../fixtures/released-tournaments.json';

test.each(released)(
  'room $room has the button, cards and places that a seed gave when it was released',
  (was) => {
    const tournament = restoreTournament({ ...was, format: TWELVE_ROUNDS, bets: [] });
    expect(tournament.rounds).toEqual(was.rounds);
    expect(standings(tournament)).toEqual({ ...was.standings, places: was.places });
    const { format: _format, people: _people, ...asStored } = tournament;
    expect(restoreTournament(asStored)).toEqual(tournament);
  },
);

test('in twelve rounds, the first room’s rivals bet and play as they did until they fight in the last', () => {
  const { room, seed, rounds } = released[0];
  let tournament = createTournament({ room, seed, format: TWELVE_ROUNDS });
  for (const { spots } of rounds.slice(0, 11)) {
    const { bet, moves } = spots.find(({ player }) => player === 0);
    for (const command of [{ move: 'deal', bet }, ...moves.map((move) => ({ move }))])
      ({ tournament } = playTournament(tournament, command));
  }
  expect(tournament.rounds).toEqual(rounds.slice(0, 11));
});
