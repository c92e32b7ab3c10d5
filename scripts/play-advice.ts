import { type Command, createTable, inRound } from '../src/core/engine/index.ts';
import { chances, isOver, playTournament, type Tournament } from '../src/core/tournament/index.ts';
import { hintsChance } from '../src/core/tournament/thinking/estimate.ts';
import { positionOf } from '../src/core/tournament/thinking/position.ts';
import { isWon } from './play-rooms.ts';

/**
 * What one shoe counts as. `played` is 1 or 0 if the round ends the tournament, and otherwise the chance said at the next
 * bet. `firstMove` is the chance at the player's first move, which sums the rest of the round without its luck.
 * `corrected` adds how far the search at the next bet is from the estimate that the move's chance took for it.
 */
type Score = 'played' | 'firstMove' | 'corrected';

/** Makes a bet on so many fresh shoes, and plays on by the hint against the real rivals. Every bet meets the same shoes. */
export function playedWith(start: Tournament, bet: Command, count: number, score: Score): number[] {
  const known = new Map<string, { said: number; estimated: number }>();
  function atNextBet(tournament: Tournament): { said: number; estimated: number } {
    if (isOver(tournament)) return { said: +isWon(tournament), estimated: +isWon(tournament) };
    const key = JSON.stringify([tournament.rounds.at(-1)!.purses, tournament.bets]);
    if (!known.has(key))
      known.set(key, {
        said: chances(tournament)[0]!.chance,
        estimated: hintsChance(positionOf({ ...tournament, bets: [] }), 0),
      });
    return known.get(key)!;
  }

  return Array.from({ length: count }, (_, index) => {
    const seed = `${start.seed} ${index}`;
    const { shoe } = createTable({ rules: start.game.rules, seed });
    let { tournament } = playTournament({ ...start, seed, game: { ...start.game, shoe } }, bet);
    let atFirstMove: number | undefined;
    while (inRound(tournament.game)) {
      const { command, chance } = chances(tournament)[0]!;
      if (score === 'firstMove') return chance;
      atFirstMove ??= chance;
      ({ tournament } = playTournament(tournament, command));
    }
    const { said, estimated } = atNextBet(tournament);
    return score === 'corrected' && atFirstMove !== undefined ? atFirstMove + said - estimated : said;
  });
}
