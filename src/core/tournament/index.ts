import type { Command } from '../engine/index.ts';
import { finish } from '../strategy/odds/work.ts';
import { creating, playing } from './play.ts';
import { deciding } from './thinking/decide.ts';
import type { Tournament, TournamentResult, TournamentSetup } from './types.ts';

export { restoreTournament, type TournamentRecord } from './restore.ts';
export { type Room, type RoomName, ROOMS, ROUNDS, SEAT_OF_PLAYER } from './rooms.ts';
export { buttonOf, isOver, placesOf, standings } from './standings.ts';
export { TournamentOverError } from './turn.ts';
export type * from './types.ts';

/** Rivals who come before player 0 have made their first bets. */
export const createTournament = (setup: TournamentSetup): Tournament => finish(creating(setup));

/** Player 0's bet or move, and all that the rivals do until player 0 is needed again. It never changes its argument. */
export const playTournament = (tournament: Tournament, command: Command): TournamentResult =>
  finish(playing(tournament, command));

/** The hint: a bet or a move. */
export const suggest = (tournament: Tournament): Command => finish(deciding(tournament));
