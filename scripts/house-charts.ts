import { writeFileSync } from 'node:fs';
import { TABLES } from '../src/engine/index.ts';
import { basicStrategy } from '../src/strategy/odds/index.ts';

const charts = { classic: basicStrategy(TABLES.classic), casino: basicStrategy(TABLES.casino) };

writeFileSync(
  'src/strategy/house-charts.generated.ts',
  `// Written by \`npm run charts\` from basicStrategy. Do not edit.
import type { Chart } from './types.ts';

export const HOUSE_CHARTS: Record<'classic' | 'casino', Chart> = ${JSON.stringify(charts, null, 2)};
`,
);
