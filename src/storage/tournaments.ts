import type * as v from 'valibot';
import { FIELDS } from './format.ts';
import { byName, fields } from './read-value.ts';

export const MOST_STARS = 3;

/** `stars` has the most won in each room, by its name. */
export const TournamentsSchema = fields({ stars: byName(FIELDS.within(0, MOST_STARS)) });

export type Tournaments = v.InferOutput<typeof TournamentsSchema>;

export const starsIn = ({ stars }: Tournaments, room: string): number => stars[room] ?? 0;
