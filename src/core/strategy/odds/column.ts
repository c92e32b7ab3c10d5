import { blackjackWinnings, type Rules } from '../../engine/rules.ts';
import { sum } from '../../sum.ts';
import { firstChoice } from '../chart.ts';
import type { ChartCode, ChartSection, MoveValues, Work } from '../types.ts';
import { CHART_ROWS, isPair, OPENING_DEALS, ordersOf, pairName, sectionOf } from './chart-rows.ts';
import { handOf, isBlackjack, type PackedHand, type Points, totalOf } from './hand.ts';
import { valueMoves } from './move-values.ts';
import { optionsFor } from './options.ts';
import { Solver } from './solver.ts';

/** The best move and, where that is a double or a surrender, the best without it. */
function bestCode(values: MoveValues): ChartCode {
  const { stand, hit, double = -Infinity, split = -Infinity, surrender = -Infinity } = values;
  const best = Math.max(stand, hit, double, split, surrender);
  const hits = hit > stand;
  if (best === surrender) {
    if (split > Math.max(stand, hit)) return 'Rp';
    return hits ? 'Rh' : 'Rs';
  }
  if (best === split) return 'P';
  if (best === double) return hits ? 'Dh' : 'Ds';
  return hits ? 'H' : 'S';
}

export interface ValuedCell {
  code: ChartCode;
  values: MoveValues;
}

type Cells = Record<ChartSection, Record<string, ValuedCell>>;

/** The chart against one upcard. */
export interface Column {
  cells: Cells;
  /** The expected profit of a round with this upcard, played by the chart. */
  profit: number;
}

interface ValuedDeal {
  chance: number;
  /** The chance that no peek ends the round. */
  played: number;
  noBlackjack: number;
  values: MoveValues;
}

const cellForTotal = (cells: Cells, hand: PackedHand): ValuedCell => cells[sectionOf(hand)][totalOf(hand)]!;

function* valueDeal(solver: Solver, cards: readonly Points[], maySplit: boolean): Work<ValuedDeal> {
  const chance = ordersOf(cards) * solver.unseen.drawAll(cards);
  const options = optionsFor(solver.rules, cards, solver.dealer.upcard, 1);
  const values = yield* valueMoves(solver, cards, maySplit ? options : { ...options, splitLimit: 1 });
  const played = solver.dealer.playChance();
  const noBlackjack = solver.dealer.noBlackjackChance();
  solver.unseen.putBackAll(cards);
  return { chance, played, noBlackjack, values };
}

function averageValues(deals: readonly ValuedDeal[]): MoveValues {
  const average = { ...deals[0]!.values };
  const totalWeight = sum(deals, (deal) => deal.chance * deal.played);
  for (const move of Object.keys(average) as (keyof MoveValues)[]) {
    const weighted = sum(deals, (deal) => deal.chance * deal.played * deal.values[move]!);
    average[move] = weighted / totalWeight;
  }
  return average;
}

function* roundProfit(solver: Solver, cells: Cells, rules: Rules): Work<number> {
  let profit = 0;
  for (const cards of OPENING_DEALS) {
    const { chance, played, noBlackjack, values } = yield* valueDeal(solver, cards, false);
    if (isBlackjack(cards)) {
      profit += chance * noBlackjack * blackjackWinnings(rules, 1);
      continue;
    }
    // A pair's cell is not an average, and it has the split's value already.
    const pairCell = isPair(cards) ? cells.pairs[pairName(cards[0]!)] : undefined;
    const { code } = pairCell ?? cellForTotal(cells, handOf(cards));
    const value = (pairCell?.values ?? values)[firstChoice(code)]!;
    profit += chance * (played * value - (1 - played));
  }
  return profit;
}

export function* analyseColumn(rules: Rules, shoe: readonly number[], upcard: Points): Work<Column> {
  const cells: Cells = { hard: {}, soft: {}, pairs: {} };
  const unseen = shoe.with(upcard - 1, shoe[upcard - 1]! - 1);
  const solver = new Solver(rules, unseen, upcard, (hand) => cellForTotal(cells, hand).code);
  yield;
  for (const row of CHART_ROWS) {
    const deals: ValuedDeal[] = [];
    for (const cards of row.deals) deals.push(yield* valueDeal(solver, cards, row.section === 'pairs'));
    const values = averageValues(deals);
    cells[row.section][row.name] = { code: bestCode(values), values };
  }
  const profit = yield* roundProfit(solver, cells, rules);
  yield;
  return { cells, profit };
}
