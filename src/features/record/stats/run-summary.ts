import type { Analyst } from '../../../coach/analyst.ts';
import type { Job } from '../../../platform/job.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { decisionsBetween, resultParts } from './decisions.ts';
import { type Bests, currentTotals, type Totals } from './totals.ts';

export interface RunSummary extends Pick<Totals['run'], 'balance' | 'bestRound'> {
  /** The share of unaided decisions that were right. Null if there were none. */
  accuracy: number | null;
  parts: ReturnType<typeof resultParts>;
  /** The figures in which it beat every run before it. A first run has none. */
  bests: [keyof Bests, number][];
}

/** The run in play so far. Null if the record has none of its rounds. */
export async function runSummary(store: Store, analyst: Analyst, job: Job = {}): Promise<RunSummary | null> {
  const totals = await currentTotals(store, job);
  const { number, firstRound, balance, bestRound, toBeat } = totals.run;
  if (number !== store.game.progress.peek().save.run) return null;
  const stats = await decisionsBetween(store, analyst, firstRound, totals.upTo, job);
  const { decisions, mistakes } = stats.unaided;
  const bests = (['quickestWin', 'highest', 'bestRound', 'longestRun'] as const)
    .filter((name) => toBeat && totals[name] !== toBeat[name])
    .map((name): [keyof Bests, number] => [name, totals[name]!]);
  return {
    balance,
    bestRound,
    bests,
    parts: resultParts(stats),
    accuracy: decisions > 0 ? 1 - mistakes / decisions : null,
  };
}
