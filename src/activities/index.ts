import type { Rules } from '../engine/index.ts';
import type { PracticeSetup } from '../links/address.ts';
import type { RoundRecord } from '../storage/format.ts';
import { loadPart } from '../text/message.ts';
import type { Activity, Services } from './activity.ts';
import type { DrillKind } from './drill/drill.ts';
import { Practice } from './practice/practice.ts';
import { Run } from './run/run.ts';

/** Every activity, and how it starts. Those that the first round can do without are fetched when they are wanted. */
export const ACTIVITIES = {
  run: (services: Services, linkedTable?: Rules): Activity => new Run(services, linkedTable),
  practice: (services: Services, setup: PracticeSetup, wayOut: string): Activity =>
    new Practice(services, setup, wayOut),
  replay: async (services: Services, round: RoundRecord): Promise<Activity> =>
    new (await loadPart(import('./replay/replay.ts'))).Replay(services, round),
  drill: async (services: Services, kind: DrillKind): Promise<Activity> =>
    (await loadPart(import('./drill/drill.ts'))).Drill.start(services, kind),
};
