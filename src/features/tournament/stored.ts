import type * as v from 'valibot';
import { FIELDS } from '../../model/records.ts';
import type { ListKind, ValueKind } from '../../platform/storage/kept.ts';
import { byName, fields } from '../../platform/storage/read-value.ts';
import { loadLater } from '../../text/translate.ts';
import type { TournamentRecord } from './schema.ts';

/** `stars` has the most won in each room, by its name. `crowns` has when each was won, by its attempt's seed. */
export const TournamentsSchema = fields({ stars: byName(FIELDS.within(0, 3)), crowns: byName(FIELDS.time) });

export type Tournaments = v.InferOutput<typeof TournamentsSchema>;

export const starsIn = ({ stars }: Tournaments, room: string): number => stars[room] ?? 0;

export const STARS: ValueKind<Tournaments> = { name: 'tournaments', schema: TournamentsSchema };

/** What the page for a game of one's own remembers. own/plan.ts reads its fields, which keeps them out of the first download. */
export const OWN_PLAN: ValueKind<object> = { name: 'ownGame', schema: fields({}) };

export const RECORDS: ListKind<TournamentRecord> = {
  name: 'tournament',
  field: 'tournamentRecords',
  load: async () => (await loadLater(import('./schema.ts'))).RECORD_READER,
};
