import type { Activity } from './activity.ts';
import type { Place } from './navigation.ts';

/** Words that lead back to `place` on a later visit. Undefined for those that are only looked in on, such as a replay. */
export function bookmarkOf({ scene, activity, part, from }: Place, home: Activity): string | undefined {
  if (activity === home) return 'table';
  if (activity)
    return activity.saved && (activity.saved.bookmark ?? `${activity.saved.kind} ${activity.saved.key}`);
  if (from) return bookmarkOf(from, home);
  return scene === 'notice' ? undefined : `${scene} ${part ?? ''}`.trim();
}
