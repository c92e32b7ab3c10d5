import type { Activity, Services } from '../activity.ts';

export type Entry = unknown;

export async function startTournament({ navigation }: Services, _entry: Entry): Promise<Activity> {
  return navigation.home;
}
