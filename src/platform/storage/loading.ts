import type { Progress } from '../../model/progress.ts';
import { isNewerSave, readRound, unlessDamaged } from '../../model/records.ts';
import { readAgainstRecord, type RecordEnd, salvage } from '../../model/salvage.ts';
import { randomSeed } from '../../model/seed.ts';
import type { Reading } from './database.ts';
import { migrateSave } from './migrations/save.ts';

export type Loaded =
  | { found: 'nothing' }
  | { found: 'newer' }
  | { found: 'sound'; progress: Progress }
  | { found: 'damaged'; progress: Progress; damaged: unknown };

async function recordEnd(tx: Reading): Promise<RecordEnd> {
  const numbers = IDBKeyRange.bound(1, Number.MAX_SAFE_INTEGER);
  const lastShoe = await tx.objectStore('shoes').openKeyCursor(numbers, 'prev');
  let cursor = await tx.objectStore('rounds').openCursor(numbers, 'prev');
  const roundNumber = Number(cursor?.key ?? 0);
  while (cursor && unlessDamaged(() => readRound(cursor!.value))?.number !== cursor.key)
    cursor = await cursor.continue();
  return { round: cursor?.value, roundNumber, shoeNumber: Number(lastShoe?.key ?? 0) };
}

/** Reads the save and the last round only, so it costs the same however long the record is. */
export async function loadProgress(tx: Reading): Promise<Loaded> {
  const stored: unknown = await tx.objectStore('state').get('save');
  const data = migrateSave(stored);
  if (isNewerSave(data)) return { found: 'newer' };
  const end = await recordEnd(tx);
  if (stored === undefined && end.roundNumber === 0) return { found: 'nothing' };
  const progress = readAgainstRecord(data, end);
  if (progress && progress.save.roundsFinished >= end.roundNumber) return { found: 'sound', progress };
  return { found: 'damaged', progress: salvage(data, end, randomSeed()), damaged: stored };
}
