import * as v from 'valibot';
import type { Writing } from './database.ts';
import { FELTS } from './felts.ts';
import { FIELDS } from './format.ts';

export const MOST_STARS = 3;

const starsInARoom = v.fallback(v.pipe(FIELDS.wholeFrom(0), v.maxValue(MOST_STARS)), 0);

// Games and records are checked when they are used, so that one that is damaged costs no other and is not thrown away.
const TournamentsSchema = v.object({
  /** The most won in each room. */
  stars: v.fallback(v.pipe(v.array(starsInARoom), v.length(FELTS.length)), () => FELTS.map(() => 0)),
  /** The latest in each room by its number, and challenges by their room and seed. */
  games: v.fallback(v.record(v.string(), v.unknown()), {}),
  /** How many have a record. */
  finished: v.fallback(FIELDS.wholeFrom(0), 0),
  /** Records on their way to keys of their own. */
  unfiled: v.fallback(v.array(v.looseObject({ number: FIELDS.wholeFrom(1) })), []),
});

export type Tournaments = v.InferOutput<typeof TournamentsSchema>;

export const readTournaments = (data: unknown): Tournaments =>
  v.parse(TournamentsSchema, { ...Object(data) });

/** Of the `state` store. */
export const recordKeys = (from = 0, to = Infinity): IDBKeyRange =>
  IDBKeyRange.bound(['tournament', from], ['tournament', to]);

/** Moves records out of the value in the transaction that writes it, so that it stays small however many there are. */
export async function fileRecords(tournaments: Tournaments, tx: Writing): Promise<Tournaments> {
  const state = tx.objectStore('state');
  await Promise.all(tournaments.unfiled.map((record) => state.put(record, ['tournament', record.number])));
  return { ...tournaments, unfiled: [] };
}

export const isRoomOpen = ({ stars }: Tournaments, room: number): boolean =>
  room === 0 || stars[room - 1]! > 0;
