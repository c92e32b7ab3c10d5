import { type Game, type Move, pointsOf, type RoundMove } from '../engine/index.ts';
import { type Cell, cellInPlay, chartMove, type HandMove } from './chart.ts';
import type { TableAnalysis } from './types.ts';

export interface Verdict {
  /** Null for the answer to insurance, which is not on the chart. */
  cell: Cell | null;
  move: RoundMove;
  best: Move;
  /** In chips, on average over the hands in that cell from a fresh shoe. */
  cost: number;
}

function insuranceCost(game: Game): number {
  const { bet, hands } = game.round!;
  const { decks } = game.rules;
  const tens = 16 * decks - hands[0]!.cards.filter((card) => pointsOf(card) === 10).length;
  return (bet / 2) * (1 - (3 * tens) / (52 * decks - 3));
}

/** Weighs a legal move against basic strategy, from what was known before it was made. */
export function judge(analysis: TableAnalysis, game: Game, move: RoundMove): Verdict {
  const round = game.round!;
  const best = chartMove(analysis.chart, game);
  if (round.phase === 'insurance') {
    return { cell: null, move, best, cost: move === best ? 0 : insuranceCost(game) };
  }
  const cell = cellInPlay(game);
  const values = analysis.values[cell.section][cell.row]![cell.column]!;
  const gap = values[best as HandMove]! - values[move as HandMove]!;
  return { cell, move, best, cost: Math.max(0, gap) * round.bet };
}
