import * as v from 'valibot';
import { createGame, GOAL_CHIPS, STARTING_CHIPS } from '../core/engine/index.ts';
import { checkAgainstRecord, OPENING_BETS, type Progress, readProgress, startProgress } from './progress.ts';
import { FORMAT_VERSION, type RoundRecord, SaveSchema, unlessDamaged } from './records.ts';
import { parseTable } from './table-code.ts';

/** What the rest of the record says about where play had got to. */
export interface RecordEnd {
  /** The newest readable round. */
  round: RoundRecord | undefined;
  /** The highest numbers in use, readable or not. */
  roundNumber: number;
  shoeNumber: number;
}

export function readAgainstRecord(data: unknown, end: RecordEnd): Progress | null {
  return unlessDamaged(() => {
    const progress = readProgress(data);
    checkAgainstRecord(progress, end.round);
    return progress;
  });
}

/**
 * Keeps what is readable of a damaged save. If only its bookkeeping is hurt, the game goes on as it was.
 * Otherwise the balance comes from the last round and the shoe is new, which returns any bet on the table.
 */
export function salvage(data: unknown, end: RecordEnd, seed: string): Progress {
  const fields: Record<string, unknown> = v.parse(v.fallback(v.looseObject({}), {}), data);
  const readable = <Value>(schema: v.GenericSchema<Value>, value: unknown, otherwise: Value): Value =>
    v.is(schema, value) ? value : otherwise;

  const { entries } = SaveSchema;
  const last = end.round;
  // A run with no rounds yet is believed only if its balance agrees: otherwise a damaged number would cost the chips.
  const claimedRun = fields.chips === STARTING_CHIPS ? readable(entries.run, fields.run, 1) : 1;
  const run = Math.max(claimedRun, last?.run ?? 1);
  const chips = run === last?.run ? last.chips + last.net : STARTING_CHIPS;
  const bookkeeping = {
    version: FORMAT_VERSION,
    run,
    roundsFinished: end.roundNumber,
    highest: readable(entries.highest, fields.highest, chips),
    lastBets: readable(entries.lastBets, fields.lastBets, OPENING_BETS),
    runWon: readable(entries.runWon, fields.runWon, chips >= GOAL_CHIPS),
  } as const;
  const mended = readAgainstRecord({ ...fields, ...bookkeeping }, end);
  if (mended) return mended;

  const rules = parseTable(readable(entries.table, fields.table, last?.table ?? 'classic'));
  const fresh = createGame({ rules, seed, chips });
  const number = Math.max(end.shoeNumber, last?.shoe ?? 0) + 1;
  const runWon = bookkeeping.runWon || chips >= GOAL_CHIPS;
  const { game, save } = startProgress({ ...fresh, runWon, shoe: { ...fresh.shoe, number } });
  return { game, save: { ...save, ...bookkeeping, runWon } };
}
