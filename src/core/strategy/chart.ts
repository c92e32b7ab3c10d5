import {
  type Card,
  type Game,
  handInPlay,
  type HandMove,
  handValue,
  IllegalPlayError,
  inRound,
  isPair,
  type Move,
  pointsOf,
  whyNot,
} from '../engine/index.ts';
import { type Chart, type ChartCode, type ChartSection, UPCARDS } from './types.ts';

export interface Cell {
  section: ChartSection;
  row: string;
  /** An index into `UPCARDS`. */
  column: number;
}

/** A cell's move, and the one for when that is not allowed. */
export type Choices = readonly [HandMove, HandMove];

export const MOVES_BY_CODE: Record<ChartCode, Choices> = {
  H: ['hit', 'stand'],
  S: ['stand', 'stand'],
  P: ['split', 'split'],
  Dh: ['double', 'hit'],
  Ds: ['double', 'stand'],
  Rh: ['surrender', 'hit'],
  Rs: ['surrender', 'stand'],
  Rp: ['surrender', 'split'],
};

export const CHART_CODES = Object.keys(MOVES_BY_CODE) as ChartCode[];

export const firstChoice = (code: ChartCode): HandMove => MOVES_BY_CODE[code][0];

export const secondChoice = (code: ChartCode): HandMove => MOVES_BY_CODE[code][1];

export const columnOf = (card: Card): number => (pointsOf(card) + 8) % 10;

const parsedRows = new Map<string, ChartCode[]>();

export function codeAt(chart: Chart, { section, row, column }: Cell): ChartCode {
  const text = chart[section][row]!;
  let codes = parsedRows.get(text);
  if (!codes) parsedRows.set(text, (codes = text.split(' ') as ChartCode[]));
  return codes[column]!;
}

/**
 * The cell that decides the hand in play. A pair that can't be split plays as its total, unless its own row has
 * another answer than a split: at one deck, 7,7 stands against a ten where any other 14 hits.
 */
export function cellInPlay(chart: Chart, game: Game): Cell {
  const { cards } = handInPlay(game.round!);
  const column = columnOf(game.round!.dealer[0]!);
  const { total, soft } = handValue(cards);
  const byTotal: Cell = { section: soft ? 'soft' : 'hard', row: String(total), column };
  if (!isPair(cards)) return byTotal;
  const asPair: Cell = { section: 'pairs', row: UPCARDS[columnOf(cards[0]!)]!, column };
  if (whyNot(game, 'split') === null) return asPair;
  const code = codeAt(chart, asPair);
  return MOVES_BY_CODE[code].includes('split') || code === codeAt(chart, byTotal) ? byTotal : asPair;
}

/** What the chart says now, out of the legal moves. It never takes insurance. */
export function chartMove(chart: Chart, game: Game): Move {
  if (!inRound(game)) {
    const refusal = whyNot(game, 'deal');
    if (refusal) throw new IllegalPlayError(refusal);
    return 'deal';
  }
  if (game.round!.phase === 'insurance') return 'decline';
  const [first, fallback] = MOVES_BY_CODE[codeAt(chart, cellInPlay(chart, game))];
  if (whyNot(game, first) === null) return first;
  // Split aces can't hit. Splitting them again beats standing on 12.
  if (first === 'hit' && whyNot(game, 'split') === null) return 'split';
  return whyNot(game, fallback) === null ? fallback : 'stand';
}

/** A short name for a cell, such as `hard 16 T`. */
export const cellKey = ({ section, row, column }: Cell): string => `${section} ${row} ${UPCARDS[column]}`;

export function cellFromKey(key: string): Cell {
  const [section, row, upcard] = key.split(' ') as [ChartSection, string, (typeof UPCARDS)[number]];
  return { section, row, column: UPCARDS.indexOf(upcard) };
}

const totals = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, index) => String(from + index));

/** The rows in which a decision can fall, in reading order. */
export const CHART_ROWS: Record<ChartSection, readonly string[]> = {
  hard: totals(4, 20),
  soft: totals(12, 20),
  pairs: UPCARDS,
};

export const CHART_SECTIONS = Object.keys(CHART_ROWS) as ChartSection[];
