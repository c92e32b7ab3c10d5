import * as v from 'valibot';
import { GOAL_CHIPS, hasBlackjack, MIN_BET, STARTING_CHIPS } from '../engine/index.ts';
import { cellKey } from '../strategy/chart.ts';
import { judge, type Verdict } from '../strategy/judge.ts';
import type { TableAnalysis } from '../strategy/types.ts';
import { chancesAt, RATES } from './chance.ts';
import type { RoundRecord } from './format.ts';
import { replayRound } from './replay.ts';
import { appendCounts, appendLevel, emptySeries, SeriesSchema } from './series.ts';

const number = v.number();
const rates = v.object({ wins: number, ties: number, losses: number, blackjacks: number });
const tally = v.object({ decisions: number, slips: number });

/** Worked out from the rounds and only cached, so it may change freely: raise `edition` and it is rebuilt. */
export const SummarySchema = v.object({
  edition: v.literal(1),
  /** The number of the last round looked at. */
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
  net: number,
  edgeCost: number,
  mistakeCost: number,
  squaredBets: number,
  unaided: tally,
  hinted: tally,
  /** Unaided decisions and slips, round by round. */
  accuracy: SeriesSchema,
  /** Unaided decisions, by chart cell. */
  cells: v.record(v.string(), tally),
  /** By cell, move made and better move. */
  habits: v.record(
    v.string(),
    v.object({
      cell: v.nullable(v.string()),
      move: v.string(),
      best: v.string(),
      times: number,
      cost: number,
    }),
  ),
});

export type Summary = v.InferOutput<typeof SummarySchema>;

export const emptySummary = (): Summary => ({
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
  net: 0,
  edgeCost: 0,
  mistakeCost: 0,
  squaredBets: 0,
  unaided: { decisions: 0, slips: 0 },
  hinted: { decisions: 0, slips: 0 },
  accuracy: emptySeries(),
  cells: {},
  habits: {},
});

function addVerdict(summary: Summary, { cell, move, best, cost }: Verdict, hinted: boolean): void {
  const key = cell && cellKey(cell);
  const tallies = [hinted ? summary.hinted : summary.unaided];
  if (key && !hinted) tallies.push((summary.cells[key] ??= { decisions: 0, slips: 0 }));
  for (const each of tallies) {
    each.decisions++;
    if (move !== best) each.slips++;
  }
  if (move === best) return;
  const habit = (summary.habits[`${key} ${move} ${best}`] ??= { cell: key, move, best, times: 0, cost: 0 });
  habit.times++;
  habit.cost += cost;
  summary.mistakeCost += cost;
}

function addToRun(summary: Summary, record: RoundRecord): void {
  const balance = record.chips + record.net;
  if (summary.run.number !== record.run)
    summary.run = { number: record.run, won: false, balance: emptySeries() };
  const { run } = summary;
  appendLevel(run.balance, balance);
  appendLevel(summary.balance, balance);
  summary.highest = Math.max(summary.highest, balance);
  if (run.won) return;
  if (balance < MIN_BET) summary.runsLost++;
  if (balance >= GOAL_CHIPS) {
    run.won = true;
    summary.runsWon++;
    summary.quickestWin = Math.min(summary.quickestWin ?? Infinity, run.balance.count);
  }
}

/** `analysis` is of the round's own table. */
export function addRound(summary: Summary, record: RoundRecord, analysis: TableAnalysis): void {
  const before = { ...summary.unaided };
  const { rules, round } = replayRound(record, (game, move, index) =>
    addVerdict(summary, judge(analysis, game, move), record.hinted.includes(index)),
  );
  appendCounts(summary.accuracy, [
    summary.unaided.decisions - before.decisions,
    summary.unaided.slips - before.slips,
  ]);

  summary.rounds++;
  summary.counts[record.net > 0 ? 'wins' : record.net < 0 ? 'losses' : 'ties']++;
  if (hasBlackjack(round!.hands)) summary.counts.blackjacks++;
  const chances = chancesAt(rules);
  for (const rate of RATES) summary.expected[rate] += chances[rate];

  summary.net += record.net;
  summary.edgeCost += analysis.houseEdge * record.bet;
  summary.squaredBets += record.bet ** 2;
  addToRun(summary, record);
}

/** The net result in three parts. They are rounded to tenths first, so that what is shown adds up. */
export function resultParts({ net, edgeCost, mistakeCost }: Summary): {
  edge: number;
  mistakes: number;
  luck: number;
} {
  const edge = Math.round(-edgeCost * 10);
  const mistakes = Math.round(-mistakeCost * 10);
  return { edge: edge / 10, mistakes: mistakes / 10, luck: (net * 10 - edge - mistakes) / 10 };
}
