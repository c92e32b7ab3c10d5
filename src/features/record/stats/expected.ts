import * as v from 'valibot';
import type { Analyst } from '../../../coach/analyst.ts';
import type { Rules } from '../../../core/engine/index.ts';
import { roundResults } from '../../../core/strategy/odds/results.ts';
import { sum } from '../../../core/sum.ts';
import { parseTable } from '../../../model/table-code.ts';
import { advance, type Job } from '../../../platform/job.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { noRates, RATES, type Rates, RatesSchema } from './chance.ts';
import type { Totals } from './totals.ts';

/** Only a cache, by table code. A table takes up to a second, and a record may have many. */
const KnownSchema = v.object({ edition: v.literal(1), tables: v.record(v.string(), RatesSchema) });

/** The chance of each kind of result for a spot played by the table's own chart, from a fresh shoe. */
async function chancesAt(rules: Rules, analyst: Analyst): Promise<Rates> {
  const results = [...(await analyst.finish(roundResults(rules, await analyst.chart(rules))))];
  const withSign = (sign: number): number =>
    sum(results, ([net, chance]) => (Math.sign(net) === sign ? chance : 0));
  const [aces, tens, cards] = [4 * rules.decks, 16 * rules.decks, 52 * rules.decks];
  const blackjacks = (2 * aces * tens) / (cards * (cards - 1));
  return { wins: withSign(1), ties: withSign(0), losses: withSign(-1), blackjacks };
}

/** How many of the player's spots chance predicts to end each way, each at the table where it was played. */
export async function expectedCounts(
  { history }: Store,
  analyst: Analyst,
  spots: Totals['spots'],
  job: Job = {},
): Promise<Rates> {
  const cached = v.safeParse(KnownSchema, await history.cached('chances'));
  const known = { edition: 1, upTo: 0, tables: cached.success ? cached.output.tables : {} };
  const expected = noRates();
  const played = Object.entries(spots.tables);
  for (const [index, [table, count]] of played.entries()) {
    advance(job, index / played.length);
    if (!known.tables[table]) {
      known.tables[table] = await chancesAt(parseTable(table), analyst);
      // The player may have left meanwhile, and erased everything.
      advance(job, (index + 1) / played.length);
      await history.cache('chances', known);
    }
    for (const rate of RATES) expected[rate] += count * known.tables[table][rate];
  }
  return expected;
}
