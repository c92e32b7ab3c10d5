import type { Rules } from '../../engine/rules.ts';
import { fullShoe } from '../count.ts';
import { UPCARDS, type TableAnalysis, type Work } from '../types.ts';
import { CHART_ROWS } from './chart-rows.ts';
import { analyseColumn, type Column } from './column.ts';
import { RANK_LETTERS } from './hand.ts';
import { Unseen } from './unseen.ts';

export function* tableWork(rules: Rules, counts = fullShoe(rules.decks)): Work<TableAnalysis> {
  const shoe = new Unseen(counts, false);
  const columns: Column[] = [];
  let houseEdge = 0;
  for (const letter of UPCARDS) {
    const upcard = RANK_LETTERS.indexOf(letter) + 1;
    const column = yield* analyseColumn(rules, counts, upcard);
    columns.push(column);
    houseEdge -= shoe.chanceOf(upcard) * column.profit;
  }

  const chart: TableAnalysis['chart'] = { hard: {}, soft: {}, pairs: {} };
  const values: TableAnalysis['values'] = { hard: {}, soft: {}, pairs: {} };
  for (const { section, name } of CHART_ROWS) {
    const cells = columns.map((column) => column.cells[section][name]!);
    chart[section][name] = cells.map((cell) => cell.code).join(' ');
    values[section][name] = cells.map((cell) => cell.values);
  }
  return { chart, values, houseEdge };
}
