import { type Message, msg, sentences } from '../text/message.ts';
import type { Contents } from './store.ts';
import { unfinishedTournaments } from './tournament-format.ts';

/** What a player has besides rounds and chips, for a question about replacing it. */
export function achievementsIn(
  { values: { tournaments, school }, activities }: Pick<Contents, 'values' | 'activities'>,
  tournamentsFinished = 0,
): Message[] {
  const figures = {
    tournaments: tournamentsFinished + unfinishedTournaments(activities).length,
    stars: Object.values(tournaments?.stars ?? {}).reduce((sum, stars) => sum + stars, 0),
    lessons: Object.values(school?.results ?? {}).filter(({ stars }) => stars > 0).length,
  };
  const count = Object.keys(activities.lesson ?? {}).length;
  return sentences(
    Object.values(figures).some(Boolean) && msg('saves.achievements', figures),
    count > 0 && msg('saves.unfinishedLessons', { count }),
  );
}
