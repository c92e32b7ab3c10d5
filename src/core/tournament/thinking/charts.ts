import { type Rules, sameRules } from '../../engine/index.ts';
import { houseChart } from '../../strategy/house-charts.ts';
import { finish, knownTable } from '../../strategy/odds/index.ts';
import type { Chart, Work } from '../../strategy/types.ts';
import { ROOMS } from '../rooms.ts';
import { ROOM_CHARTS } from './room-charts.generated.ts';

/** Only a table that no room plays takes any work, and only once. */
export function* charting(rules: Rules): Work<Chart> {
  const room = ROOMS.find((each) => sameRules(each.rules, rules));
  return houseChart(rules) ?? (room && ROOM_CHARTS[room.name]) ?? (yield* knownTable(rules)).chart;
}

export const chartOf = (rules: Rules): Chart => finish(charting(rules));
