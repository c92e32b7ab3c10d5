import { type Message, msg } from '../text/message.ts';
import { unfinishedTournaments } from './tournament-format.ts';
import type { Values } from './values.ts';

/** What a player has besides rounds and chips, for a question about replacing it. Null if that is nothing. */
export function achievementsIn({ tournaments, school }: Partial<Values>): Message | null {
  const figures = {
    tournaments: tournaments ? tournaments.finished + unfinishedTournaments(tournaments).length : 0,
    stars: tournaments?.stars.reduce((sum, stars) => sum + stars) ?? 0,
    lessons: Object.values(school?.results ?? {}).filter(({ stars }) => stars > 0).length,
  };
  return Object.values(figures).some(Boolean) ? msg('saves.achievements', figures) : null;
}
