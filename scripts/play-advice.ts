import { type Command, createTable, inRound } from '../src/core/engine/index.ts';
import { chances, isOver, playTournament, type Tournament } from '../src/core/tournament/index.ts';
import { isWon } from './play-rooms.ts';

/**
 * Makes a bet on so many fresh shoes, and plays each round out by the hint against the real rivals. Each result is 1 or
 * 0 if the tournament is then over, and otherwise the chance that the hint says at the next bet. Every bet meets the same
 * shoes. `stopsAtMove` takes the chance of the player's first move instead.
 */
export function playedWith(start: Tournament, bet: Command, count: number, stopsAtMove = false): number[] {
  const said = new Map<string, number>();
  return Array.from({ length: count }, (_, index) => {
    const seed = `${start.seed} ${index}`;
    const { shoe } = createTable({ rules: start.game.rules, seed });
    let { tournament } = playTournament({ ...start, seed, game: { ...start.game, shoe } }, bet);
    while (inRound(tournament.game)) {
      const { command, chance } = chances(tournament)[0]!;
      if (stopsAtMove) return chance;
      ({ tournament } = playTournament(tournament, command));
    }
    if (isOver(tournament)) return +isWon(tournament);
    const key = JSON.stringify([tournament.rounds.at(-1)!.purses, tournament.bets]);
    if (!said.has(key)) said.set(key, chances(tournament)[0]!.chance);
    return said.get(key)!;
  });
}
