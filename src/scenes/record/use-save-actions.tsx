import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isEmbedded } from '../../embed/host.ts';
import { type Backup, BackupError, readBackup, writeBackup } from '../../record/backup.ts';
import type { OnProgress } from '../../record/batches.ts';
import { writeCsv } from '../../record/csv.ts';
import { readPreferences } from '../../record/preferences.ts';
import { CopyBox } from '../../ui/copy-box.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { recordText, savesText as text } from '../../ui/text/record.ts';
import { useDialog } from '../../ui/use-dialog.tsx';
import type { App } from '../app.ts';
import { currentSummary } from '../summary.ts';
import { datedName, download } from './download.ts';

interface SaveActions {
  dialogs: VNode;
  outcome: { words: string; failed: boolean } | null;
  backUp: () => void;
  exportCsv: () => void;
  offerSetAside: (saves: unknown[]) => void;
  restore: (file: File) => void;
  erase: () => void;
}

function causeOf(error: unknown): string {
  if (error instanceof BackupError) return error.message;
  const { name, message } = error as Error;
  return name === 'QuotaExceededError' ? text.storageFull : text.failed(message || name);
}

/** Everything that can be done to the stored game as a whole, with its progress, questions and outcome. */
export function useSaveActions(app: App): SaveActions {
  const { session } = app;
  const [dialog, open] = useDialog();
  const job = useSignal<{ title: string; share: number } | null>(null);
  const outcome = useSignal<SaveActions['outcome']>(null);
  const step = (title: string): OnProgress => {
    job.value = { title, share: 0 };
    return (share) => (job.value = { title, share });
  };
  const run = (work: () => Promise<string | void>): void => {
    outcome.value = null;
    work()
      .then(
        (words) => (outcome.value = words ? { words, failed: false } : null),
        (error: unknown) => (outcome.value = { words: `${causeOf(error)} ${text.unchanged}`, failed: true }),
      )
      .finally(() => (job.value = null))
      .catch(reportError);
  };

  const offer = async (file: Blob, name: string): Promise<string | void> => {
    download(file, name);
    if (!isEmbedded()) return text.made(name);
    // A sandbox drops a download without a word, so there is no telling whether this one arrived.
    const contents = await file.text();
    job.value = null;
    open((onClosed) => (
      <Dialog title={text.fileTitle} onClosed={onClosed}>
        <p>{text.maybeBlocked(name)}</p>
        <CopyBox label={text.fileText} text={contents} rows={4} />
      </Dialog>
    ));
  };

  const replaceWith = (backup: Backup): void =>
    run(async () => {
      await session.restore(backup, step(text.working.restore));
      // The restore is done by now, and the summary can be made again whenever it is wanted.
      await currentSummary(app, step(recordText.addingUp)).catch(() => {});
      return text.restored(backup.rounds.length);
    });

  const restore = (file: File): void =>
    run(async () => {
      const backup = await readBackup(file, step(text.working.check));
      await session.catchUp();
      job.value = null;
      open((onClosed) => (
        <Confirm
          title={text.restoreAsk}
          confirm={text.replace}
          onConfirm={() => replaceWith(backup)}
          onClosed={onClosed}
        >
          <p>{text.restoreFrom(backup.savedAt, backup.rounds.length, backup.progress.game.chips)}</p>
          <p class="highlight">{text.restoreReplaces(session.save.roundsFinished, session.game.chips)}</p>
        </Confirm>
      ));
    });

  const eraseNow = (): void =>
    run(async () => {
      await session.erase();
      app.settings.values.value = readPreferences({});
      return text.erased;
    });

  /** A tab that has fallen behind would otherwise leave the newest rounds out of its file. */
  const exportAs = (name: string, write: () => Promise<Blob>): void =>
    run(async () => {
      await session.catchUp();
      return offer(await write(), name);
    });

  return {
    outcome: outcome.value,
    dialogs: (
      <>
        {job.value && (
          <Dialog title={job.value.title} size="small" locked onClosed={() => {}}>
            <progress aria-label={job.value.title} value={job.value.share} />
          </Dialog>
        )}
        {dialog}
      </>
    ),
    backUp: () =>
      exportAs(datedName('backup', 'json'), () =>
        writeBackup(session.ledger, session.progress, step(text.working.backup)),
      ),
    exportCsv: () =>
      exportAs(datedName('rounds', 'csv'), () =>
        writeCsv(session.ledger, session.save.roundsFinished, step(text.working.csv)),
      ),
    offerSetAside: (saves) =>
      exportAs(
        datedName('damaged', 'json'),
        async () => new Blob([JSON.stringify(saves)], { type: 'application/json' }),
      ),
    restore,
    erase: () =>
      open((onClosed) => (
        <Confirm title={text.eraseAsk} confirm={text.erase} onConfirm={eraseNow} onClosed={onClosed}>
          <p>{text.eraseWarning(session.save.roundsFinished, session.game.chips)}</p>
        </Confirm>
      )),
  };
}
