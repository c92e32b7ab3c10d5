import type { Activity, Services } from '../activity.ts';

/** Without an `id`, the lesson that was left last. */
export async function startLesson({ navigation }: Services, _id?: string): Promise<Activity> {
  return navigation.home;
}
