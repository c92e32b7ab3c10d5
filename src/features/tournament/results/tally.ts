import { winnersOf } from '../../../core/tournament/standings.ts';
import { type Job } from '../../../platform/job.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { plainly } from '../own/names.ts';
import { eachRecord } from '../records.ts';
import type { TournamentRecord } from '../schema.ts';
import { historyOf } from '../table/record.ts';

/** The score between the people of one game. */
export interface Tally {
  games: number;
  /** By player, as they sat in that game. */
  wins: number[];
  /** The games that none of them won. */
  rivalWins: number;
}

/** People are known by their names, whatever their seats and colours. One who gave none is known by their seat. */
const namesIn = ({ own }: TournamentRecord): string[] =>
  (own?.friends ?? []).map(({ name }, player) => plainly(name) || `seat ${player}`);

/** Of `record`, and of those among `earlier` that had exactly its people. */
export function tallyOf(record: TournamentRecord, earlier: TournamentRecord[]): Tally {
  const names = namesIn(record);
  const group = JSON.stringify(names.toSorted());
  const together = [...earlier, record].filter((game) => JSON.stringify(namesIn(game).sort()) === group);
  // Two tabs may each have finished the same game.
  const winners = [...new Map(together.map((game) => [game.seed, game])).values()].map((game) =>
    winnersOf(historyOf(game)).flatMap((player) => namesIn(game)[player] ?? []),
  );
  return {
    games: winners.length,
    wins: names.map((name) => winners.filter((won) => won.includes(name)).length),
    rivalWins: winners.filter((won) => won.length === 0).length,
  };
}

/** As it stood after a game among friends. It comes from the record, so a backup carries it. */
export async function tallyAfter(
  store: Store,
  record: TournamentRecord,
  { signal }: Job = {},
): Promise<Tally> {
  const games: TournamentRecord[] = [];
  for await (const game of eachRecord(store, signal)) if (game.people === record.people) games.unshift(game);
  const at = games.findIndex(({ seed, time }) => seed === record.seed && time === record.time);
  return tallyOf(record, at < 0 ? games : games.slice(0, at));
}
