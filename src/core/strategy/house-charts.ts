import { type Rules, sameRules, TABLES } from '../engine/index.ts';
import { HOUSE_CHARTS } from './house-charts.generated.ts';
import type { Chart } from './types.ts';

/** `basicStrategy` of Classic and Casino, worked out ahead so that their hint needs no odds code and no wait. */
export function houseChart(rules: Rules): Chart | undefined {
  if (sameRules(rules, TABLES.classic)) return HOUSE_CHARTS.classic;
  return sameRules(rules, TABLES.casino) ? HOUSE_CHARTS.casino : undefined;
}
