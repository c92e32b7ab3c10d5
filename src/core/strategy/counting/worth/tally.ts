/** The true counts at the bet, rounded down. The ends hold everything beyond them. */
export const COUNTS: readonly number[] = Array.from({ length: 17 }, (_, index) => index - 8);

export const countIndex = (trueCount: number): number =>
  Math.max(0, Math.min(Math.floor(trueCount) - COUNTS[0]!, COUNTS.length - 1));

export const STRATEGIES = ['basic', 'indexed'] as const;
export type Strategy = (typeof STRATEGIES)[number];

const SUMS = ['rounds', 'blackjacks', 'basic', 'basicSquares', 'indexed', 'indexedSquares'] as const;

/**
 * Sums for each of `COUNTS`, for a bet of 1, so that any ramp can be applied afterwards. A strategy's own sum is of
 * results less their luck, and its squares are of the results as they fell. `blackjacks` are those that were paid.
 */
export type Tally = Record<(typeof SUMS)[number], number[]>;

const tallyOf = (valueOf: (name: keyof Tally, index: number) => number): Tally =>
  Object.fromEntries(SUMS.map((name) => [name, COUNTS.map((_, index) => valueOf(name, index))])) as Tally;

export const emptyTally = (): Tally => tallyOf(() => 0);

export const plus = (a: Tally, b: Tally): Tally =>
  tallyOf((name, index) => a[name][index]! + b[name][index]!);

export const minus = (a: Tally, b: Tally): Tally =>
  tallyOf((name, index) => a[name][index]! - b[name][index]!);
