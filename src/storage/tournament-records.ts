import { unlessDamaged } from './format.ts';
import type { Store } from './store.ts';
import { readTournamentRecord, type TournamentRecord } from './tournament-format.ts';

/** The readable records numbered `from` to `to`, oldest first, and whatever else is stored under those numbers. */
export async function readTournamentRecords(
  { tournamentRecords }: Store,
  from: number,
  to: number,
): Promise<{ entries: (TournamentRecord & { number: number })[]; unreadable: unknown[] }> {
  const found = { entries: [] as (TournamentRecord & { number: number })[], unreadable: [] as unknown[] };
  for (const [index, data] of (await tournamentRecords.entries(from, to)).entries()) {
    const record = unlessDamaged(() => readTournamentRecord(data));
    if (record) found.entries.push({ ...record, number: from + index });
    else found.unreadable.push(data);
  }
  return found;
}
