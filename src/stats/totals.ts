import * as v from 'valibot';
import { GOAL_CHIPS, isTwoCard21, MIN_BET, STARTING_CHIPS } from '../engine/index.ts';
import { parseTable } from '../links/table-code.ts';
import { cardList, ownSpots, type RoundRecord } from '../storage/format.ts';
import type { Job } from '../storage/job.ts';
import type { Store } from '../storage/store.ts';
import { chancesAt, type Rate, RATES, SHARED_DEALER, usualRange } from './chance.ts';
import { bringUpToDate, type RunningFigures } from './running-figures.ts';
import { appendLevel, emptySeries, SeriesSchema } from './series.ts';

const number = v.number();
const rates = v.object({ wins: number, ties: number, losses: number, blackjacks: number });

const TotalsSchema = v.object({
  edition: v.literal(1),
  upTo: number,
  rounds: number,
  /** By each round's net. */
  counts: rates,
  /** The player's spots, by each one's net. `pairs` counts the ordered pairs of them that shared a dealer. */
  spots: v.object({ played: number, pairs: number, counts: rates, expected: rates }),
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

const noRates = (): Totals['counts'] => ({ wins: 0, ties: 0, losses: 0, blackjacks: 0 });

const resultOf = ({ net }: { net: number }): Rate => (net > 0 ? 'wins' : net < 0 ? 'losses' : 'ties');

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
    counts: noRates(),
    spots: { played: 0, pairs: 0, counts: noRates(), expected: noRates() },
    runsWon: 0,
    runsLost: 0,
    quickestWin: null,
    highest: STARTING_CHIPS,
    run: { number: 0, won: false, balance: emptySeries() },
    balance: emptySeries(),
  }),
  add(totals, record) {
    const [own, chances] = [ownSpots(record), chancesAt(parseTable(record.table))];
    const { spots } = totals;
    totals.rounds++;
    totals.counts[resultOf(record)]++;
    spots.played += own.length;
    spots.pairs += own.length * (own.length - 1);
    for (const spot of own) {
      spots.counts[resultOf(spot)]++;
      if (spot.hands.length === 1 && isTwoCard21(cardList(spot.hands[0]!.cards))) spots.counts.blackjacks++;
      for (const rate of RATES) spots.expected[rate] += chances[rate];
    }
    totals.counts.blackjacks = spots.counts.blackjacks;
    addToRun(totals, record);
  },
};

export const currentTotals = (store: Store, job: Job = {}): Promise<Totals> =>
  bringUpToDate(store, TOTALS, (from, to) => store.history.roundBatches(from, to, job));

/** The counts between which about 95% of players fall. Spots that share a dealer tend to go alike, which widens it. */
export function usualCounts({ played, pairs, expected }: Totals['spots'], rate: Rate): [number, number] {
  const [low, high] = usualRange(played, expected[rate] / played);
  const widened = (count: number): number =>
    count + (count - expected[rate]) * (Math.sqrt(1 + (SHARED_DEALER[rate] * pairs) / played) - 1);
  return [Math.max(0, Math.floor(widened(low))), Math.min(played, Math.ceil(widened(high)))];
}
