import type { Command } from '../engine/index.ts';
import { basicStrategy, finish } from '../strategy/odds/index.ts';
import { creating, playing } from './play.ts';
import * as restoring from './restore.ts';
import { TWELVE_ROUNDS } from './rooms.ts';
import { emptyTournament, lineUpOf } from './setup.ts';
import * as ranking from './standings.ts';
import { addChart, knownChart } from './thinking/charts.ts';
import { deciding, weighing } from './thinking/decide.ts';
import type { Chance, Standings, Tournament, TournamentResult, TournamentSetup } from './types.ts';

export type { TournamentRecord } from './restore.ts';
export {
  type Format,
  KNOCKOUT,
  type Room,
  type RoomName,
  ROOMS,
  SEAT_OF_PLAYER,
  type Skill,
  TWELVE_ROUNDS,
} from './rooms.ts';
export { playerToAct } from './standings.ts';
export { TournamentOverError } from './turn.ts';
export type * from './types.ts';

/** A program may have stored one from before they had formats. It is a copy, so nothing is remembered of the caller's. */
const whole = (stored: Tournament): Tournament =>
  stored.format
    ? { ...stored }
    : {
        ...stored,
        ...lineUpOf(stored),
        format: TWELVE_ROUNDS,
        people: 1,
        game: { ...stored.game, runWon: null },
      };

function charted(tournament: Tournament): Tournament {
  const { rules } = tournament.game;
  if (!knownChart(rules)) addChart(rules, basicStrategy(rules));
  return tournament;
}

/** Rivals who come before the first person have made their first bets. */
export function createTournament(setup: Omit<TournamentSetup, 'playsOut'>): Tournament {
  charted(emptyTournament(setup));
  return finish(creating(setup));
}

/** A bare record has its room's format unless it names one, but a whole `Tournament` without one had twelve rounds. */
export const restoreTournament = (record: restoring.TournamentRecord): Tournament =>
  restoring.restoreTournament(
    'game' in record
      ? { format: TWELVE_ROUNDS, rules: (record as Tournament).game.rules, ...record }
      : record,
  );

/** The bet or move of the person to act, and all that the rivals do until a person is needed. It never changes its argument. */
export const playTournament = (tournament: Tournament, command: Command): TournamentResult =>
  finish(playing(charted(whole(tournament)), command));

/** The hint: a bet or a move. */
export const suggest = (tournament: Tournament): Command => finish(deciding(charted(whole(tournament))));

/** For the person to act: each legal move, or each bet worth trying. The hint comes first. */
export const chances = (tournament: Tournament): Chance[] => finish(weighing(charted(whole(tournament))));

export const standings = (tournament: Tournament): Standings => ranking.standings(whole(tournament));

export const isOver = (tournament: Tournament): boolean => ranking.isOver(whole(tournament));

export const placesOf = (tournament: Tournament): number[] => ranking.placesOf(whole(tournament));

export const buttonOf = (tournament: Tournament, roundIndex: number): number =>
  ranking.buttonOf(whole(tournament), roundIndex);

/** From before formats. A tournament's own are in its `format`. */
export const ROUNDS = TWELVE_ROUNDS.rounds;
