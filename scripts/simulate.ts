import { parseArgs } from 'node:util';
import { mostSpots } from '../src/engine/index.ts';
import { isTableCode, parseTable, TABLE_NAMES } from '../src/links/table-code.ts';
import { houseEdge } from '../src/strategy/index.ts';
import { HintPlayer } from './play-by-hint.ts';
import { SpotPairs } from './spot-pairs.ts';

const USAGE = `Plays the engine by the hint and prints the house edge.

npm run simulate -- [--rounds 50000000] [--table classic] [--spots 1] [--seed text]

Without --table it plays Classic, then Casino. The named tables are ${TABLE_NAMES.join(', ')}.
Any other is written as in a link: see docs/playing.md. --spots is from 1 to 5, or to 2 with one deck.`;

/** For one spot. */
const PUBLISHED: Record<string, string> = { classic: '0.427%', casino: 'about 0.36%' };
const PROGRESS_STEPS = 20;

const percent = (share: number): string => `${(share * 100).toFixed(3)}%`;

function describePairs({ result, rates }: SpotPairs): string {
  const correlations = Object.entries(rates).map(([name, rate]) => `${name} ${rate.correlation.toFixed(4)}`);
  return (
    `The first two spots: variance ${result.variance.toFixed(4)}, covariance ${result.covariance.toFixed(4)}; ` +
    `correlation of ${correlations.join(', ')}`
  );
}

function simulate(table: string, rounds: number, spots: number, seed: string): void {
  if (!isTableCode(table)) throw new Error(`"${table}" is not a table.`);
  const rules = parseTable(table);
  if (spots > mostSpots(rules))
    throw new Error(`--spots is ${mostSpots(rules)} at most at ${table}, not ${spots}.`);
  const player = new HintPlayer(rules, `${seed} ${table}`, spots);
  const pairs = spots > 1 ? new SpotPairs() : null;
  while (player.rounds < rounds) {
    const batch = Math.min(Math.ceil(rounds / PROGRESS_STEPS), rounds - player.rounds);
    player.play(batch, (round) => pairs?.add(round));
    console.error(`${table}: ${Math.round((100 * player.rounds) / rounds)}% played`);
  }
  const published = spots === 1 && PUBLISHED[table] ? `; published: ${PUBLISHED[table]}` : '';
  console.log(
    `${table}: house edge ${percent(player.houseEdge)}, standard error ${percent(player.standardError)}, ` +
      `over ${rounds.toLocaleString('en')} rounds${pairs ? ` of ${spots} spots` : ''}; ` +
      `exact from a fresh shoe: ${percent(houseEdge(rules))}${published}`,
  );
  if (pairs) console.log(describePairs(pairs));
}

function readCount(option: string, text: string): number {
  const count = Number(text.replaceAll(/[,_]/g, ''));
  if (Number.isSafeInteger(count) && count > 0) return count;
  throw new Error(`--${option} must be a whole number above 0, not "${text}".`);
}

try {
  const { values } = parseArgs({
    options: {
      rounds: { type: 'string', default: '50000000' },
      table: { type: 'string' },
      spots: { type: 'string', default: '1' },
      seed: { type: 'string', default: 'soft seventeen' },
      help: { type: 'boolean' },
    },
  });
  const rounds = readCount('rounds', values.rounds);
  const spots = readCount('spots', values.spots);
  const tables = values.table ? [values.table.toLowerCase()] : ['classic', 'casino'];
  if (values.help) console.log(USAGE);
  else for (const table of tables) simulate(table, rounds, spots, values.seed);
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 1;
}
