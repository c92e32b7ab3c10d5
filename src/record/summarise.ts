import * as v from 'valibot';
import type { Rules } from '../engine/index.ts';
import type { TableAnalysis } from '../strategy/types.ts';
import { type OnProgress, roundBatches } from './batches.ts';
import type { Ledger } from './ledger.ts';
import { addRound, emptySummary, type Summary, SummarySchema } from './summary.ts';
import { parseTable } from './table-code.ts';

/** Brings the cached summary up to `lastRound`, reading only the rounds that it has not seen. */
export async function summarise(
  ledger: Pick<Ledger, 'rounds' | 'cachedSummary' | 'cacheSummary'>,
  lastRound: number,
  analyse: (rules: Rules) => Promise<TableAnalysis>,
  onProgress?: OnProgress,
): Promise<Summary> {
  const cached = v.safeParse(SummarySchema, await ledger.cachedSummary());
  const summary = cached.success && cached.output.upTo <= lastRound ? cached.output : emptySummary();
  if (summary.upTo === lastRound) return summary;

  const analyses = new Map<string, TableAnalysis>();
  for await (const batch of roundBatches(ledger, summary.upTo + 1, lastRound, onProgress)) {
    for (const round of batch) {
      if (!analyses.has(round.table)) analyses.set(round.table, await analyse(parseTable(round.table)));
      addRound(summary, round, analyses.get(round.table)!);
    }
  }
  summary.upTo = lastRound;
  await ledger.cacheSummary(summary);
  return summary;
}
