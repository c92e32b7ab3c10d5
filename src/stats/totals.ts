import * as v from 'valibot';
import { GOAL_CHIPS, isTwoCard21, MIN_BET, STARTING_CHIPS } from '../engine/index.ts';
import { parseTable } from '../links/table-code.ts';
import { cardList, type RoundRecord } from '../storage/format.ts';
import type { Job } from '../storage/job.ts';
import type { Store } from '../storage/store.ts';
import { chancesAt, RATES } from './chance.ts';
import { bringUpToDate, type RunningFigures } from './running-figures.ts';
import { appendLevel, emptySeries, SeriesSchema } from './series.ts';

const number = v.number();
const rates = v.object({ wins: number, ties: number, losses: number, blackjacks: number });

const TotalsSchema = v.object({
  edition: v.literal(1),
  upTo: number,
  rounds: number,
  counts: rates,
  expected: rates,
  runsWon: number,
  runsLost: number,
  /** In rounds. */
  quickestWin: v.nullable(number),
  highest: number,
  run: v.object({ number, won: v.boolean(), balance: SeriesSchema }),
  balance: SeriesSchema,
});

/** How the rounds and runs went. It needs no odds. */
export type Totals = v.InferOutput<typeof TotalsSchema>;

function addToRun(totals: Totals, record: RoundRecord): void {
  const balance = record.chips + record.net;
  if (totals.run.number !== record.run)
    totals.run = { number: record.run, won: false, balance: emptySeries() };
  const { run } = totals;
  appendLevel(run.balance, balance);
  appendLevel(totals.balance, balance);
  totals.highest = Math.max(totals.highest, balance);
  if (run.won) return;
  if (balance < MIN_BET) totals.runsLost++;
  if (balance >= GOAL_CHIPS) {
    run.won = true;
    totals.runsWon++;
    totals.quickestWin = Math.min(totals.quickestWin ?? Infinity, run.balance.count);
  }
}

const TOTALS: RunningFigures<Totals, RoundRecord> = {
  name: 'totals',
  schema: TotalsSchema,
  empty: () => ({
    edition: 1,
    upTo: 0,
    rounds: 0,
    counts: { wins: 0, ties: 0, losses: 0, blackjacks: 0 },
    expected: { wins: 0, ties: 0, losses: 0, blackjacks: 0 },
    runsWon: 0,
    runsLost: 0,
    quickestWin: null,
    highest: STARTING_CHIPS,
    run: { number: 0, won: false, balance: emptySeries() },
    balance: emptySeries(),
  }),
  add(totals, record) {
    const [{ hands }] = record.spots;
    totals.rounds++;
    totals.counts[record.net > 0 ? 'wins' : record.net < 0 ? 'losses' : 'ties']++;
    if (hands.length === 1 && isTwoCard21(cardList(hands[0]!.cards))) totals.counts.blackjacks++;
    const chances = chancesAt(parseTable(record.table));
    for (const rate of RATES) totals.expected[rate] += chances[rate];
    addToRun(totals, record);
  },
};

export const currentTotals = (store: Store, job: Job = {}): Promise<Totals> =>
  bringUpToDate(store, TOTALS, (from, to) => store.history.roundBatches(from, to, job));
