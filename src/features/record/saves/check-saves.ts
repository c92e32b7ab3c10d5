import { advance, type Job } from '../../../platform/job.ts';
import type { Backup } from '../../../platform/storage/backup.ts';
import { Database } from '../../../platform/storage/database.ts';
import { freshProgress, onlyTheGame, Store } from '../../../platform/storage/store.ts';
import type { Feature, Slots } from '../../../table/feature.ts';
import type { Services } from '../../../table/services.ts';
import { loadSlots } from '../../../table/slot.tsx';
import { type Message, MessageError } from '../../../text/message.ts';

export interface CheckedBackup extends Backup {
  /** How many of its activities can't be opened. */
  damaged: number;
  achievements: Message[];
}

export const achievementsIn = (store: Store, slots: Slots[]): Message[] =>
  slots.flatMap((each) => each.achievements?.(store) ?? []);

/** Opens each of a backup's activities, away from the disk, and sets aside those that are damaged. */
export async function withSavesChecked(
  services: Services,
  features: Feature[],
  backup: Backup,
  job: Job,
): Promise<CheckedBackup> {
  const database = new Database('');
  database.turnOff('practice');
  const store = new Store(database, services.store.kept);
  const { values, lists } = backup;
  await store.restore({ ...onlyTheGame(freshProgress()), values, lists, activities: backup.activities });
  const opening: NonNullable<Feature['activities']> = Object.assign(
    {},
    ...features.map(({ activities }) => activities),
  );
  for (const [kind, saves] of Object.entries(backup.activities)) {
    for (const key of Object.keys(saves)) {
      advance({ signal: job.signal }, 0);
      await opening[kind]!.open({ ...services, store }, key, async () =>
        services.navigation.place.peek(),
      ).catch((error: unknown) => {
        if (!(error instanceof MessageError) || error.sentences[0]?.id === 'loading.failed') throw error;
      });
    }
  }
  const { waiting } = store.setAside;
  return {
    ...backup,
    activities: Object.fromEntries(
      Object.keys(backup.activities).map((kind) => [kind, store.activities.all.peek()[kind]!]),
    ),
    setAside: [...backup.setAside, ...waiting],
    damaged: waiting.length,
    achievements: achievementsIn(store, await loadSlots(features)),
  };
}
