import { winnersOf } from '../../../core/tournament/standings.ts';
import { batches, type Job } from '../../../platform/job.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { defaultName, plainly } from '../own/names.ts';
import type { TournamentRecord } from '../schema.ts';
import { RECORDS } from '../stored.ts';
import { historyOf } from '../table/record.ts';

/** The score between the people of one game. */
export interface Tally {
  games: number;
  /** By player, as they sat in that game. */
  wins: number[];
  /** The games that none of them won. */
  rivalWins: number;
}

/** Records are checked as they are read, so a long history is taken a little at a time. */
const PAGE = 20;

/** People are known by their names, whatever their seats and colours. One who gave none is their seat's "Player 2". */
const namesIn = ({ own }: TournamentRecord): string[] =>
  (own?.friends ?? []).map(({ name }, player) => plainly(name || defaultName(player)));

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
export async function tallyAfter(store: Store, record: TournamentRecord, job: Job = {}): Promise<Tally> {
  const list = store.list(RECORDS);
  const games: TournamentRecord[] = [];
  for (const [from, to] of batches(1, list.length.peek(), job, PAGE))
    games.push(...(await list.entries(from, to)).entries.filter(({ people }) => people === record.people));
  const at = games.findIndex(({ seed, time }) => seed === record.seed && time === record.time);
  return tallyOf(record, at < 0 ? games : games.slice(0, at));
}
