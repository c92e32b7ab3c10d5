import type { Game, Move, Rules } from '../engine/index.ts';
import { chartMove } from './chart.ts';
import { houseChart } from './house-charts.ts';
import { basicStrategy } from './odds/index.ts';
import type { Chart } from './types.ts';

export { hiLoCount } from './count.ts';
export * from './odds/index.ts';
export type * from './types.ts';

const charts = new WeakMap<Rules, Chart>();

/** The basic-strategy move for the game's rules, out of the moves that are legal now. */
export function hint(game: Game): Move {
  const { rules } = game;
  let chart = charts.get(rules);
  if (!chart) charts.set(rules, (chart = houseChart(rules) ?? basicStrategy(rules)));
  return chartMove(chart, game);
}
