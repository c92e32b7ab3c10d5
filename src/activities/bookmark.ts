import type { Place } from '../navigation.ts';
import type { Activity } from './activity.ts';

/** Words that lead back to `place` on a later visit. Undefined for those that are only looked in on, such as a replay. */
export function bookmarkOf(place: Place, home: Activity): string | undefined {
  if (place.scene === 'table') return place.activity === home ? 'table' : place.activity.resumesAs;
  if (place.scene === 'record') return bookmarkOf(place.from, home);
  if (place.scene === 'school' && place.page) return `school ${place.page}`;
  return ['lobby', 'rooms', 'school'].includes(place.scene) ? place.scene : undefined;
}
