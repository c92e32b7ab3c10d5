import * as v from 'valibot';
import { GOAL_CHIPS } from '../../../core/engine/index.ts';
import type { RoundRecord } from '../../../model/records.ts';
import { parseTable, tableKind } from '../../../model/table-code.ts';
import { CLEAN_DECISIONS, TROPHY_IDS } from '../../../model/trophies.ts';
import type { Services } from '../../../table/services.ts';
import type { Deeds } from '../../../table/trophy-source.ts';
import { hasIndexPlay, streakAfter } from './decisions.ts';
import { noBlackjacks, rareHandsIn } from './rare-hands.ts';

const number = v.number();

/** Where each trophy was first earned: in a `round` of the run, in an `entry` of a list, or in one of that entry's rounds. */
const FoundSchema = v.record(
  v.picklist(TROPHY_IDS),
  v.object({ time: number, round: v.optional(number), entry: v.optional(number) }),
);

const ListSchema = v.object({ upTo: number, found: FoundSchema });

/** Raise `edition` when a trophy is added or changed, and the record is read again. */
export const SummarySchema = v.object({
  edition: v.literal(1),
  upTo: number,
  found: FoundSchema,
  streak: number,
  blackjacks: v.object({ round: number, running: number }),
  /** The latest run to have reached the goal. */
  wonRun: number,
  /** By the name of their source. */
  lists: v.record(v.string(), ListSchema),
});

/** What the record has earned, as far as it has been read. */
export type Summary = v.InferOutput<typeof SummarySchema>;
export type Found = v.InferOutput<typeof FoundSchema>;

export const emptySummary = (): Summary => ({
  edition: 1,
  upTo: 0,
  found: {},
  streak: 0,
  blackjacks: noBlackjacks(),
  wonRun: 0,
  lists: {},
});

export async function addRound(
  judging: Pick<Services, 'store' | 'analyst'>,
  summary: Summary,
  round: RoundRecord,
): Promise<void> {
  const { found } = summary;
  const here = { time: round.time, round: round.number };
  for (const trophy of rareHandsIn(round, summary.blackjacks)) found[trophy] ??= here;

  if (round.run !== summary.wonRun && round.chips + round.net >= GOAL_CHIPS) {
    summary.wonRun = round.run;
    const table = tableKind(parseTable(round.table));
    // If it began at the goal, the round that won the run is unreadable.
    if (table !== 'custom' && round.chips < GOAL_CHIPS) found[table] ??= here;
  }

  if (!found.hundred) summary.streak = await streakAfter(judging, summary.streak, round);
  if (summary.streak >= CLEAN_DECISIONS) found.hundred ??= here;
  if (!found.indexPlay && (await hasIndexPlay(judging, round))) found.indexPlay = here;
}

export function addEntry(found: Found, entry: number, { time, trophies, rounds }: Deeds): void {
  for (const trophy of trophies) found[trophy] ??= { time, entry };
  const blackjacks = noBlackjacks();
  for (const round of rounds)
    for (const trophy of rareHandsIn(round, blackjacks))
      found[trophy] ??= { time, entry, round: round.number };
}
