import type { Rules } from '../engine/index.ts';

export const RATES = ['wins', 'ties', 'losses', 'blackjacks'] as const;
export type Rate = (typeof RATES)[number];

/**
 * The chance of each kind of round under basic strategy. Blackjacks are exact. The rest are from simulations of a
 * billion rounds at Classic and Casino (tests/fixtures/house-edge.json); a custom table takes the nearer of the two.
 */
export function chancesAt({ decks, surrender }: Rules): Record<Rate, number> {
  const cards = 52 * decks;
  const blackjacks = (2 * 4 * decks * 16 * decks) / (cards * (cards - 1));
  return surrender
    ? { wins: 0.42405, ties: 0.08495, losses: 0.491, blackjacks }
    : { wins: 0.43348, ties: 0.08773, losses: 0.47879, blackjacks };
}

/** Of a round's result under basic strategy, in bets, from the same simulations. */
export const RESULT_DEVIATION = 1.15;
/** Of the results of two spots that share a dealer, from a separate simulation of 30 million rounds at Classic. */
export const RESULT_COVARIANCE = 0.4889;

/** The correlation between two spots of a round, from `npm run simulate -- --table classic --spots 2 --rounds 8e6`. */
export const SHARED_DEALER: Record<Rate, number> = {
  wins: 0.416,
  ties: 0.053,
  losses: 0.319,
  blackjacks: -0.002,
};

/** The counts between which at least 95% of players fall after `rounds` tries at `chance`: the binomial's middle. */
export function usualRange(rounds: number, chance: number): [number, number] {
  let [low, below, logMass] = [0, 0, rounds * Math.log1p(-chance)];
  for (let count = 0; count < rounds; count++) {
    below += Math.exp(logMass);
    if (below <= 0.025) low = count + 1;
    if (below >= 0.975) return [low, count];
    logMass += Math.log(((rounds - count) * chance) / ((count + 1) * (1 - chance)));
  }
  return [low, rounds];
}
