/** A play from the chart. A small second letter is what to do when the first move is not on offer. */
export type ChartCode = 'H' | 'S' | 'P' | 'Dh' | 'Ds' | 'Rh' | 'Rs' | 'Rp';
export type ChartSection = 'hard' | 'soft' | 'pairs';

/** The columns of a chart. */
export const UPCARDS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'A'] as const;

/** Rows by total, or by card for pairs. A row is ten codes in `UPCARDS` order, separated by spaces. */
export type Chart = Record<ChartSection, Record<string, string>>;

/** Expected profit per initial bet: after the peek, or without a hole card with the dealer's blackjack included. */
export interface MoveValues {
  stand: number;
  hit: number;
  double?: number;
  split?: number;
  surrender?: number;
}

export interface TableAnalysis {
  chart: Chart;
  /** The values each cell of the chart was chosen from, by section, row and column. */
  values: Record<ChartSection, Record<string, MoveValues[]>>;
  /** For a fresh shoe played by the chart. 0.004 is 0.4% to the house. */
  houseEdge: number;
}

export interface DecisionAnalysis {
  values: MoveValues;
  /** The chance that one more card busts the hand. */
  bustChance: number;
  /** The chances that the dealer ends on 17, 18, 19, 20, 21 or busts, if the player draws no more. */
  dealerTotals: number[];
  /** The chance of a blackjack, which makes those up to 1. With a hole card it is 0, as the dealer has peeked. */
  dealerBlackjack: number;
}

/** A calculation that pauses every few milliseconds, so that a page can run it between frames. */
export type Work<Result> = Generator<void, Result, void>;
