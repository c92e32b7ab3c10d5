import type { Transaction } from './database.ts';
import { isNewerVersion, readAs, type RoundRecord, RoundSchema } from './format.ts';
import type { Progress } from './progress.ts';
import { replayRound, unlessDamaged } from './replay.ts';
import { readAgainstRecord, type RecordEnd, salvage } from './salvage.ts';

export type Loaded =
  | { found: 'nothing' | 'newer' }
  | { found: 'sound'; progress: Progress }
  | { found: 'damaged'; progress: Progress; damaged: unknown };

export const readableRound = (data: unknown): RoundRecord | null =>
  unlessDamaged(() => {
    const round = readAs(RoundSchema, data);
    replayRound(round);
    return round;
  });

async function recordEnd(tx: Transaction): Promise<RecordEnd> {
  const numbers = IDBKeyRange.bound(1, Number.MAX_SAFE_INTEGER);
  const lastShoe = await tx.objectStore('shoes').openKeyCursor(numbers, 'prev');
  let cursor = await tx.objectStore('rounds').openCursor(numbers, 'prev');
  const roundNumber = Number(cursor?.key ?? 0);
  while (cursor && readableRound(cursor.value)?.number !== cursor.key) cursor = await cursor.continue();
  return { round: cursor?.value, roundNumber, shoeNumber: Number(lastShoe?.key ?? 0) };
}

/** Reads the save and the last round only, so it costs the same however long the record is. */
export async function loadProgress(tx: Transaction, seed: string): Promise<Loaded> {
  const data: unknown = await tx.objectStore('state').get('save');
  if (isNewerVersion(data)) return { found: 'newer' };
  const end = await recordEnd(tx);
  if (data === undefined && end.roundNumber === 0) return { found: 'nothing' };
  const progress = readAgainstRecord(data, end);
  if (progress && progress.save.roundsFinished >= end.roundNumber) return { found: 'sound', progress };
  return { found: 'damaged', progress: salvage(data, end, seed), damaged: data };
}
