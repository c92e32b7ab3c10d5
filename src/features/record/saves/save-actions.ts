import { signal } from '@preact/signals';
import { advance, type Job } from '../../../platform/job.ts';
import { type Backup, readBackup } from '../../../platform/storage/backup.ts';
import { Database, StorageError } from '../../../platform/storage/database.ts';
import type { SetAside, UnsavedGame } from '../../../platform/storage/set-aside.ts';
import { freshProgress, onlyTheGame, Store } from '../../../platform/storage/store.ts';
import { writeBackup } from '../../../platform/storage/write-backup.ts';
import type { Feature, Slots } from '../../../table/feature.ts';
import { memoryOf } from '../../../table/remarks/memory.ts';
import type { Services } from '../../../table/services.ts';
import { loadSlots, slotsOf } from '../../../table/slot.tsx';
import { signalsShown } from '../../../table/touch/shown.ts';
import { explain, type Message, MessageError, msg, sentences } from '../../../text/message.ts';
import { writeCsv } from '../stats/csv.ts';
import { currentTotals } from '../stats/totals.ts';

export interface CheckedBackup extends Backup {
  /** How many of its activities can't be opened. */
  damaged: number;
  achievements: Message[];
}

const achievementsIn = (store: Store, slots: Slots[]): Message[] =>
  slots.flatMap((each) => each.achievements?.(store) ?? []);

/** Opens each of a backup's activities, away from the disk, and sets aside those that are damaged. */
async function withSavesChecked(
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

export interface Outcome {
  text: Message[];
  tone: 'done' | 'caution' | 'failed';
}

/** A tournament or a lesson that was set aside while it was sound. */
export interface UnsavedPlay {
  kind: string;
  key: string;
  save: unknown;
}

export type Question =
  | { type: 'restore'; backup: CheckedBackup }
  | { type: 'goBack'; play: UnsavedPlay }
  | { type: 'erase' }
  | { type: 'paste' }
  | { type: 'copy'; file: Blob; name: string; caveats: Message[] };

/** Hands a file to the browser. False where a download may have been dropped without a word, as in a sandbox. */
export type Download = (file: Blob, name: string) => boolean;

/** Starts a step of the work under its own title. */
type Step = (title: Message) => Job;

/** Such as `soft-seventeen-backup-2027-01-31.json`. */
const datedName = (kind: string, extension: string): string =>
  `soft-seventeen-${kind}-${new Date().toLocaleDateString('sv')}.${extension}`;

/** Everything that can be done to the stored game as a whole, with its progress, questions and outcome. */
export class SaveActions {
  readonly progress = signal<{ title: Message; share: number } | null>(null);
  readonly question = signal<Question | null>(null);
  readonly outcome = signal<Outcome | null>(null);
  readonly store: Store;
  private readonly services: Services;
  private readonly features: Feature[];
  private readonly download: Download;
  private running: AbortController | null = null;

  constructor(services: Services, features: Feature[], download: Download) {
    this.features = features;
    this.services = services;
    this.store = services.store;
    this.download = download;
  }

  /** The stored game has not been read, so the game in play is not it. */
  get isVisitOnly(): boolean {
    return (
      !this.store.history.isOnDisk && ['failing', 'newer', 'notUpdated'].includes(this.store.status.value)
    );
  }

  achievements(): Message[] {
    return achievementsIn(this.store, slotsOf(this.features));
  }

  cancel(): void {
    this.running?.abort();
  }

  backUp(unsaved?: UnsavedGame): Promise<void> {
    return this.run(async (step) => {
      const { file, lacks, alsoLacks, storageFailed } = await writeBackup(
        this.store,
        step(msg('saves.making')),
        unsaved,
      );
      const isIncomplete = lacks.rounds + lacks.shoes > 0;
      const kind = unsaved
        ? 'unsaved'
        : this.isVisitOnly
          ? 'this-visit'
          : storageFailed
            ? 'incomplete'
            : 'backup';
      const caveats = sentences(
        isIncomplete && msg('saves.lacks', lacks),
        ...alsoLacks,
        storageFailed && msg('saves.storageFailed'),
        this.isVisitOnly && msg('saves.visitOnly'),
      );
      return this.offer(file, datedName(kind, 'json'), caveats);
    });
  }

  exportCsv(): Promise<void> {
    return this.run(async (step) => {
      const { file, lacks } = await writeCsv(this.store, step(msg('saves.makingCsv')));
      const kind = this.store.status.peek() === 'practice' ? 'practice' : 'rounds';
      const caveats = sentences(
        lacks > 0 && msg('saves.lacksRounds', { rounds: lacks }),
        this.isVisitOnly && msg('saves.visitOnly'),
      );
      return this.offer(file, datedName(kind, 'csv'), caveats);
    });
  }

  downloadDamaged(entries: SetAside[]): Promise<void> {
    const file = new Blob([JSON.stringify(entries)], { type: 'application/json' });
    return this.run(async () => this.offer(file, datedName('damaged', 'json'), []));
  }

  askToRestore(file: Blob): Promise<void> {
    return this.run((step) => this.check(file, step));
  }

  askToGoBackTo(unsaved: UnsavedGame): Promise<void> {
    return this.run(async (step) => {
      const { file, storageFailed } = await writeBackup(this.store, step(msg('saves.making')), unsaved);
      if (storageFailed) throw new StorageError();
      return this.check(file, step);
    });
  }

  askToGoBackToPlay(play: UnsavedPlay): Promise<void> {
    return this.run(() => this.ask({ type: 'goBack', play }));
  }

  goBackToPlay({ kind, key, save }: UnsavedPlay): Promise<void> {
    return this.run(async () => {
      const { writer, activities } = this.store;
      await writer.commit(() => [activities.change(kind, key, save)]);
      return { text: [msg('saves.wentBack', { kind })], tone: 'done' };
    });
  }

  askToErase(): Promise<void> {
    return this.run(() => this.ask({ type: 'erase' }));
  }

  restore(backup: Backup): Promise<void> {
    return this.run(async (step) => {
      this.checkWritable();
      await this.store.restore(backup, step(msg('saves.restoring')));
      // The restore is done by now, and the totals can be made again whenever they are wanted.
      await currentTotals(this.store, step(msg('record.addingUp'))).catch(explain);
      const isBlocked = this.store.database.isOff;
      const restored = msg('saves.restored', { rounds: backup.rounds.length });
      return {
        text: sentences(restored, ...this.achievements(), isBlocked && msg('saves.restoredVisit')),
        tone: isBlocked ? 'caution' : 'done',
      };
    });
  }

  erase(): Promise<void> {
    return this.run(async () => {
      this.checkWritable();
      await this.store.erase();
      memoryOf(this.store).clear();
      signalsShown(this.store).clear();
      if (this.store.database.isOff) return { text: [msg('saves.erasedVisit')], tone: 'caution' };
      return { text: [msg('saves.erased')], tone: 'done' };
    });
  }

  private async check(file: Blob, step: Step): Promise<null> {
    const job = step(msg('saves.checking'));
    const backup = await withSavesChecked(
      this.services,
      this.features,
      await readBackup(file, this.store.kept, job),
      job,
    );
    return this.ask({ type: 'restore', backup });
  }

  /** A question quotes the stored game, so it is read again first. */
  private async ask(question: Question): Promise<null> {
    await this.store.catchUp();
    this.checkWritable();
    this.question.value = question;
    return null;
  }

  /** What could not be read may not be replaced, and nor may a newer version's game. */
  private checkWritable(): void {
    if (this.isVisitOnly || this.store.status.peek() === 'newer') throw new StorageError();
  }

  private offer(file: Blob, name: string, caveats: Message[]): Outcome | null {
    if (this.download(file, name))
      return {
        text: [msg('saves.made', { name }), ...caveats],
        tone: caveats.length > 0 ? 'caution' : 'done',
      };
    this.question.value = { type: 'copy', file, name, caveats };
    return null;
  }

  private async run(work: (step: Step) => Promise<Outcome | null>): Promise<void> {
    if (this.running) return;
    const { signal: cancelled } = (this.running = new AbortController());
    const step: Step = (title) => ({
      signal: cancelled,
      onProgress: (share) => (this.progress.value = { title, share }),
    });
    this.outcome.value = null;
    try {
      // A tab that has fallen behind would otherwise leave the newest rounds out of its file.
      await this.store.catchUp();
      this.outcome.value = await work(step);
    } catch (error) {
      const tone = cancelled.aborted ? 'caution' : 'failed';
      this.outcome.value = { text: [...explain(error), msg('saves.unchanged')], tone };
    } finally {
      this.running = null;
      this.progress.value = null;
    }
  }
}
