import { MIN_BET } from '../src/core/engine/index.ts';
import { sum } from '../src/core/sum.ts';
import type { Played } from './play-rooms.ts';

/** The mean of some shares, in percent, with its standard error. */
export function percentOf(shares: number[]): string {
  if (shares.length === 0) return '-';
  const mean = sum(shares) / shares.length;
  const error = Math.sqrt(sum(shares, (share) => (share - mean) ** 2)) / shares.length;
  return `${(100 * mean).toFixed(1)} ± ${(100 * error).toFixed(1)}`;
}

export const shareWon = (played: Played[]): string => percentOf(played.map(({ isWon }) => +isWon));

export const betsAboveMinimum = (played: Played[]): string =>
  percentOf(played.flatMap(({ bets }) => bets.map(({ bet }) => +(bet > MIN_BET))));

/** Of the last rounds that were reached, those with a chance from 10 to 90% at the bet. */
export const finalsInDoubt = (played: Played[], rounds: number): string =>
  percentOf(
    played
      .flatMap(({ bets }) => bets[rounds - 1]?.chance ?? [])
      .map((chance) => +(chance >= 0.1 && chance <= 0.9)),
  );

/** The chance said at the bet of a round, counted from 0, less the share that was then won. */
export const overstated = (played: Played[], round: number): string =>
  percentOf(played.flatMap(({ bets, isWon }) => (bets[round] ? bets[round].chance! - +isWon : [])));
