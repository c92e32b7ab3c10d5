import type { Challenge } from '../../links/challenge.ts';
import type { Activity, Services } from '../activity.ts';

export type Entry = { room: number } | { challenge: Challenge } | { key: string };

export async function startTournament({ navigation }: Services, _entry: Entry): Promise<Activity> {
  return navigation.home;
}
