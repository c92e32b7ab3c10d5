import type { Command } from '../engine/index.ts';
import { finish } from '../strategy/odds/work.ts';
import { creating, playing } from './play.ts';
import { TWELVE_ROUNDS } from './rooms.ts';
import { standings as standingsOf } from './standings.ts';
import { deciding } from './thinking/decide.ts';
import type { Standings, Tournament, TournamentResult, TournamentSetup } from './types.ts';

export { restoreTournament, type TournamentRecord } from './restore.ts';
export { type Format, type Room, type RoomName, ROOMS, SEAT_OF_PLAYER } from './rooms.ts';
export { buttonOf, isOver, placesOf, playerToAct } from './standings.ts';
export { TournamentOverError } from './turn.ts';
export type * from './types.ts';

/** A program may have stored one from before they had formats. */
const whole = (stored: Tournament): Tournament =>
  stored.format
    ? stored
    : { ...stored, format: TWELVE_ROUNDS, people: 1, game: { ...stored.game, runWon: null } };

/** Rivals who come before the first person have made their first bets. */
export const createTournament = (setup: TournamentSetup): Tournament => finish(creating(setup));

/** The bet or move of the person to act, and all that the rivals do until a person is needed. It never changes its argument. */
export const playTournament = (tournament: Tournament, command: Command): TournamentResult =>
  finish(playing(whole(tournament), command));

/** The hint: a bet or a move. */
export const suggest = (tournament: Tournament): Command => finish(deciding(whole(tournament)));

export const standings = (tournament: Tournament): Standings => standingsOf(whole(tournament));
