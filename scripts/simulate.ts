import { parseArgs } from 'node:util';
import { parseTable } from '../src/links/table-code.ts';
import { HintPlayer } from './play-by-hint.ts';

const USAGE = `Plays the engine by the hint and prints the house edge.

npm run simulate -- [--rounds 50000000] [--table classic] [--seed text]

Without --table it plays Classic, then Casino. A table is named as in a link: see docs/playing.md.`;

const PUBLISHED: Record<string, string> = { classic: '0.427%', casino: 'about 0.36%' };
const PROGRESS_STEPS = 20;

const percent = (share: number): string => `${(share * 100).toFixed(3)}%`;

function simulate(table: string, rounds: number, seed: string): void {
  const player = new HintPlayer(parseTable(table), `${seed} ${table}`);
  while (player.rounds < rounds) {
    player.play(Math.min(Math.ceil(rounds / PROGRESS_STEPS), rounds - player.rounds));
    console.error(`${table}: ${Math.round((100 * player.rounds) / rounds)}% played`);
  }
  const published = PUBLISHED[table] ? `; published: ${PUBLISHED[table]}` : '';
  console.log(
    `${table}: house edge ${percent(player.houseEdge)}, standard error ${percent(player.standardError)}, ` +
      `over ${rounds.toLocaleString('en')} rounds${published}`,
  );
}

try {
  const { values } = parseArgs({
    options: {
      rounds: { type: 'string', default: '50000000' },
      table: { type: 'string' },
      seed: { type: 'string', default: 'soft seventeen' },
      help: { type: 'boolean' },
    },
  });
  const rounds = Number(values.rounds.replaceAll(/[,_]/g, ''));
  if (!Number.isSafeInteger(rounds) || rounds < 1) {
    throw new Error(`--rounds must be a whole number above 0, not "${values.rounds}".`);
  }
  const tables = values.table ? [values.table.toLowerCase()] : ['classic', 'casino'];
  if (values.help) console.log(USAGE);
  else for (const table of tables) simulate(table, rounds, values.seed);
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 1;
}
