import { type Command, inRound, largestBet, MIN_BET } from '../src/core/engine/index.ts';
import {
  createTournament,
  isOver,
  playTournament,
  standings,
  suggest,
  type Tournament,
} from '../src/core/tournament/index.ts';
import { drawFromSeed } from '../src/core/tournament/setup.ts';
import { moveByChart } from '../src/core/tournament/thinking/decide.ts';
import { positionOf } from '../src/core/tournament/thinking/position.ts';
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
  tactics: betting((tournament) => tacticalBet(positionOf(tournament), 0)),
  hint: suggest,
} satisfies Record<string, Player>;

export function playedOut(room: number, seed: string, player: Player): Tournament {
  let tournament = createTournament({ room, seed });
  while (!isOver(tournament)) tournament = playTournament(tournament, player(tournament)).tournament;
  return tournament;
}

/** The share of `count` tournaments that the player wins, and its standard error. */
export function shareWon(
  room: number,
  player: Player,
  count: number,
  seed: string,
): { share: number; error: number } {
  let wins = 0;
  for (let index = 0; index < count; index++)
    if (standings(playedOut(room, `${seed} ${room} ${index}`, player)).place === 1) wins++;
  const share = wins / count;
  return { share, error: Math.sqrt((share * (1 - share)) / count) };
}
