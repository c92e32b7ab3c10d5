import { writeFileSync } from 'node:fs';
import { TABLES } from '../src/core/engine/index.ts';
import { basicStrategy, houseEdge } from '../src/core/strategy/odds/index.ts';

const charts = { classic: basicStrategy(TABLES.classic), casino: basicStrategy(TABLES.casino) };
const edges = Object.fromEntries(Object.entries(TABLES).map(([name, rules]) => [name, houseEdge(rules)]));

writeFileSync(
  'src/core/strategy/house-charts.generated.ts',
  `// Written by \`npm run charts\` from basicStrategy and houseEdge. Do not edit.
import type { TableName } from '../engine/index.ts';
import type { Chart } from './types.ts';

export const HOUSE_CHARTS: Record<'classic' | 'casino', Chart> = ${JSON.stringify(charts, null, 2)};

/** From a fresh shoe. 0.004 is 0.4% to the house. */
export const HOUSE_EDGES: Record<TableName, number> = ${JSON.stringify(edges, null, 2)};
`,
);
