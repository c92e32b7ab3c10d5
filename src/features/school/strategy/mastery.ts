import { PRACTISED_CELLS } from '../../../core/strategy/chart-bands.ts';
import { type Cell, cellKey, codeAt } from '../../../core/strategy/chart.ts';
import { type Chart, type TableAnalysis, UPCARDS } from '../../../core/strategy/types.ts';
import type { SchoolProgress } from '../stored.ts';

type Mastery = 'new' | 'weak' | 'known';

/** A miss is level 0 and each right answer adds one. A cell that is right at its first asking starts here. */
const KNOWN = 2;
const TOP_LEVEL = 3;

/** How often a cell is asked, by its level. */
const LEVEL_WEIGHTS = [24, 16, 2, 1];
const NEW_WEIGHT = 8;

/** Beyond this share of a bet, a wrong move is so plainly wrong that few make it. */
const LARGEST_GAP = 0.25;
/** The most that cost multiplies a cell's weight by, less one. */
const COST_WEIGHT = 2;
/** The chance of the commonest opening: hard 12 or 13 against a ten-value. */
const COMMONEST = (14 / 169) * (4 / 13);

const keyOf = (chart: Chart, cell: Cell): string => `${cellKey(cell)} ${codeAt(chart, cell)}`;

export function masteryOf({ cells }: SchoolProgress, chart: Chart, cell: Cell): Mastery {
  const level = cells[keyOf(chart, cell)];
  return level === undefined ? 'new' : level >= KNOWN ? 'known' : 'weak';
}

export const countKnown = (progress: SchoolProgress, chart: Chart): number =>
  PRACTISED_CELLS.filter((cell) => masteryOf(progress, chart, cell) === 'known').length;

export function withAnswer(
  progress: SchoolProgress,
  chart: Chart,
  cell: Cell,
  isKnown: boolean,
): SchoolProgress {
  const key = keyOf(chart, cell);
  const level = isKnown ? Math.min(TOP_LEVEL, (progress.cells[key] ?? KNOWN - 1) + 1) : 0;
  return { ...progress, cells: { ...progress.cells, [key]: level as 0 | 1 | 2 | 3 } };
}

const chanceOf = (points: number): number => (points === 10 ? 4 : 1) / 13;

/** Of being dealt the cell, near enough for any number of decks. */
function chanceOfCell({ section, row, column }: Cell): number {
  const others = [2, 3, 4, 5, 6, 7, 8, 9, 10];
  const hard = (total: number): number =>
    others
      .filter((first) => others.includes(total - first) && 2 * first !== total)
      .reduce((sum, first) => sum + chanceOf(first) * chanceOf(total - first), 0);
  const ofRank = (rank: string): number => chanceOf(rank === 'T' ? 10 : 1);
  const hand = section === 'hard' ? hard(Number(row)) : section === 'soft' ? 2 / 169 : ofRank(row) ** 2;
  return hand * ofRank(UPCARDS[column]!);
}

/** From 0 to about 1: what the second-best move would lose over many rounds. */
function costOf({ values }: TableAnalysis, cell: Cell): number {
  const [best, second] = Object.values(values[cell.section][cell.row]![cell.column]!).sort((a, b) => b - a);
  return Math.sqrt((chanceOfCell(cell) / COMMONEST) * (Math.min(best - second, LARGEST_GAP) / LARGEST_GAP));
}

/** Weak and costly cells weigh more. One with a hand still to learn is weak, whatever its level. */
export function weightOf(
  { cells }: SchoolProgress,
  analysis: TableAnalysis,
  cell: Cell,
  isToLearn: boolean,
): number {
  const level = isToLearn ? 0 : cells[keyOf(analysis.chart, cell)];
  return (
    (level === undefined ? NEW_WEIGHT : LEVEL_WEIGHTS[level]!) * (1 + COST_WEIGHT * costOf(analysis, cell))
  );
}
