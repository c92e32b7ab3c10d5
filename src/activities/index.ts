import type { Rules } from '../engine/index.ts';
import type { PracticeSetup } from '../links/address.ts';
import type { RoundRecord } from '../storage/format.ts';
import type { ActivityKind } from '../storage/saved-activities.ts';
import { loadLater } from '../text/translate.ts';
import type { Activity, Services } from './activity.ts';
import { Practice } from './practice/practice.ts';
import type { ReplaySetup } from './replay/replay.ts';
import { Run } from './run/run.ts';
import type { ResumedDrill } from './school/drill-origin.ts';
import type { Entry } from './tournament/start.ts';

/** Every activity, and how it starts. Those that the first round can do without are fetched when they are wanted. */
export const ACTIVITIES = {
  run: (services: Services, linkedTable?: Rules): Activity => new Run(services, linkedTable),
  practice: (services: Services, setup: PracticeSetup, wayOut: string): Activity =>
    new Practice(services, setup, wayOut),
  replay: async (services: Services, round: RoundRecord, setup?: ReplaySetup): Promise<Activity> =>
    new (await loadLater(import('./replay/replay.ts'))).Replay(services, round, setup),
  drill: async (services: Services, id: string, resumed?: ResumedDrill): Promise<Activity> =>
    (await loadLater(import('./school/lessons.ts'))).startDrill(services, id, resumed),
  lesson: async (services: Services, id: string): Promise<Activity> =>
    (await loadLater(import('./school/lessons.ts'))).startLesson(services, id),
  /** The one whose save has that key, as it was left. */
  saved: async (services: Services, kind: ActivityKind, key: string): Promise<Activity> =>
    kind === 'lesson'
      ? (await loadLater(import('./school/lessons.ts'))).resumeLesson(services, key)
      : ACTIVITIES.tournament(services, { key }),
  tournament: async (services: Services, entry: Entry): Promise<Activity> =>
    (await loadLater(import('./tournament/start.ts'))).startTournament(services, entry),
};
