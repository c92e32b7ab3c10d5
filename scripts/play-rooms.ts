import { type Command, inRound, largestBet, MIN_BET, PERSON } from '../src/core/engine/index.ts';
import {
  chances,
  createTournament,
  type Format,
  isOver,
  playTournament,
  suggest,
  type Tournament,
  type TournamentSetup,
} from '../src/core/tournament/index.ts';
import { drawFromSeed } from '../src/core/tournament/setup.ts';
import { winnersOf } from '../src/core/tournament/standings.ts';
import { moveByChart } from '../src/core/tournament/thinking/decide.ts';
import { isDeciding, positionOf } from '../src/core/tournament/thinking/position.ts';
import { tacticalBet } from '../src/core/tournament/thinking/tactics.ts';

export type Player = (tournament: Tournament) => Command;

/** Plays by the chart, and bets what `wanted` says or as much of it as the purse allows. */
const betting =
  (wanted: (tournament: Tournament) => number): Player =>
  (tournament) =>
    inRound(tournament.game)
      ? { move: moveByChart(tournament) }
      : { move: 'deal', bet: largestBet(Math.min(wanted(tournament), tournament.game.chips)) };

export const PLAYER_KINDS = {
  minimum: betting(() => MIN_BET),
  flat: betting(() => 50),
  random: betting(({ seed, rounds }) => 50 + 305 * drawFromSeed(seed, `player round ${rounds.length}`)),
  tactics: betting((tournament) => {
    const position = positionOf(tournament);
    return isDeciding(position) ? tacticalBet(position, 0) : MIN_BET;
  }),
  hint: suggest,
} satisfies Record<string, Player>;

export function finished(start: Tournament, player: Player): Tournament {
  let tournament = start;
  while (!isOver(tournament)) tournament = playTournament(tournament, player(tournament)).tournament;
  return tournament;
}

export const playedOut = (room: number, seed: string, player: Player): Tournament =>
  finished(createTournament({ room, seed }), player);

export const isWon = (tournament: Tournament): boolean => winnersOf(tournament).includes(PERSON);

export interface Played {
  isWon: boolean;
  /** By round. Only the hint says a chance. */
  bets: { bet: number; chance?: number }[];
}

export function playedFrom(setup: TournamentSetup, player: Player): Played {
  const bets: Played['bets'] = [];
  const end = finished(createTournament(setup), (tournament) => {
    const { command, chance } =
      player === suggest ? chances(tournament)[0]! : { command: player(tournament) };
    if (command.bet) bets.push({ bet: command.bet, chance });
    return command;
  });
  return { isWon: isWon(end), bets };
}

export const playRoom = (
  room: number,
  format: Format,
  player: Player,
  count: number,
  seed: string,
): Played[] =>
  Array.from({ length: count }, (_, index) =>
    playedFrom({ room, format, seed: `${seed} ${room} ${index}` }, player),
  );
