import { writeFileSync } from 'node:fs';
import { houseChart } from '../src/core/strategy/house-charts.ts';
import { basicStrategy } from '../src/core/strategy/odds/index.ts';
import { ROOMS } from '../src/core/tournament/rooms.ts';

const charts = Object.fromEntries(
  ROOMS.filter(({ rules }) => !houseChart(rules)).map(({ name, rules }) => [name, basicStrategy(rules)]),
);

writeFileSync(
  'src/core/tournament/thinking/room-charts.generated.ts',
  `// Written by \`npm run charts\` from basicStrategy. Do not edit.
import type { Chart } from '../../strategy/types.ts';
import type { RoomName } from '../rooms.ts';

/** For the rooms whose table has no house chart. */
export const ROOM_CHARTS: Partial<Record<RoomName, Chart>> = ${JSON.stringify(charts, null, 2)};
`,
);
