import { unlessDamaged } from './format.ts';
import type { Store } from './store.ts';
import { readTournamentRecord, type TournamentRecord } from './tournament-format.ts';
import { recordKeys } from './tournaments.ts';

/** The readable records numbered `from` to `to`, oldest first, and whatever else is stored under those numbers. */
export async function readTournamentRecords(
  { database, tournaments }: Store,
  from: number,
  to: number,
): Promise<{ entries: TournamentRecord[]; unreadable: unknown[] }> {
  const { unfiled, finished } = tournaments.current.peek();
  const last = Math.min(to, (unfiled[0]?.number ?? finished + 1) - 1);
  const stored: unknown[] =
    from <= last && !database.isOff
      ? await database.read((tx) => tx.objectStore('state').getAll(recordKeys(from, last)))
      : [];
  const found = { entries: [] as TournamentRecord[], unreadable: [] as unknown[] };
  for (const data of [...stored, ...unfiled.filter(({ number }) => number >= from && number <= to)]) {
    const record = unlessDamaged(() => readTournamentRecord(data));
    if (record) found.entries.push(record);
    else found.unreadable.push(data);
  }
  return found;
}
