import type { Backup } from '../storage/backup.ts';
import { Database } from '../storage/database.ts';
import { advance, type Job } from '../storage/job.ts';
import { ACTIVITY_KINDS } from '../storage/saved-activities.ts';
import { freshProgress, onlyTheGame, Store } from '../storage/store.ts';
import { MessageError } from '../text/message.ts';
import type { Services } from './activity.ts';
import { ACTIVITIES } from './index.ts';

/** Opens each of a backup's tournaments and lessons, away from the disk, and sets aside those that are damaged. */
export async function withSavesChecked(
  services: Services,
  backup: Backup,
  job: Job = {},
): Promise<Backup & { damaged: number }> {
  const database = new Database('');
  database.turnOff('practice');
  const store = new Store(database);
  await store.restore({ ...onlyTheGame(freshProgress()), activities: backup.activities });
  const kinds = ACTIVITY_KINDS.filter((kind) => backup.activities[kind]);
  for (const kind of kinds) {
    for (const key of Object.keys(backup.activities[kind]!)) {
      advance({ signal: job.signal }, 0);
      await ACTIVITIES.saved({ ...services, store }, kind, key).catch((error: unknown) => {
        if (!(error instanceof MessageError) || error.sentences[0]?.id === 'loading.failed') throw error;
      });
    }
  }
  const { waiting } = store.setAside;
  const activities = Object.fromEntries(kinds.map((kind) => [kind, store.activities.all.peek()[kind]]));
  return { ...backup, activities, setAside: [...backup.setAside, ...waiting], damaged: waiting.length };
}
