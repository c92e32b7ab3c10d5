import { type Rules, sameRules } from '../../engine/index.ts';
import { houseChart } from '../../strategy/house-charts.ts';
import type { Chart } from '../../strategy/types.ts';
import { ROOMS } from '../rooms.ts';
import { ROOM_CHARTS } from './room-charts.generated.ts';

// The rooms' charts are built in. Any other table's is added before it is played, so that a room needs no odds code.

const charts = ROOMS.map(({ name, rules }) => ({ rules, chart: ROOM_CHARTS[name] }));

export const knownChart = (rules: Rules): Chart | undefined =>
  houseChart(rules) ?? charts.find((each) => sameRules(each.rules, rules))?.chart;

export const addChart = (rules: Rules, chart: Chart): void => void charts.push({ rules, chart });

export const chartOf = (rules: Rules): Chart => knownChart(rules)!;
