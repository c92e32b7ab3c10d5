import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CopyBox, LONGEST_SHOWN } from '../../../platform/ui/copy-box.tsx';
import { closeDialogOf, Confirm, Dialog, WaitDialog } from '../../../platform/ui/dialog.tsx';
import { useLoaded } from '../../../platform/ui/use-loaded.ts';
import { msg, sentences } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { type CheckedBackup, type Question, type SaveActions } from './save-actions.ts';

/** A larger file is read into memory only if the player asks for its text. */
const LARGEST_READ_UNASKED = 5e6;

interface Props {
  actions: SaveActions;
  onClosed: () => void;
}

function figuresOf({ store }: SaveActions): { rounds: number; chips: number } {
  const { game, save } = store.game.progress.value;
  return { rounds: save.roundsFinished, chips: game.chips };
}

function RestoreQuestion({ actions, onClosed, backup }: Props & { backup: CheckedBackup }): VNode {
  const rounds = backup.rounds.length;
  const lacks = backup.progress.save.roundsFinished - rounds;
  return (
    <Confirm
      title={t('saves.restoreAsk')}
      confirm={t('saves.replace')}
      onConfirm={() => void actions.restore(backup)}
      onClosed={onClosed}
    >
      <p>
        {t(
          sentences(
            msg('saves.restoreFrom', { time: backup.savedAt, rounds, chips: backup.progress.game.chips }),
            ...backup.achievements,
          ),
        )}
      </p>
      {lacks > 0 && <p class="flagged">{t('saves.lacksRounds', { rounds: lacks })}</p>}
      {backup.damaged > 0 && <p class="flagged">{t('saves.damagedPlay', { count: backup.damaged })}</p>}
      <p class="highlight">
        {t(
          sentences(
            msg('saves.restoreReplaces', figuresOf(actions)),
            ...(Object.keys(backup.activities).length > 0 ? actions.achievements() : []),
            'settings' in backup.values && msg('saves.restoreSettings'),
          ),
        )}
      </p>
    </Confirm>
  );
}

function CopyDialog({ file, name, caveats, onClosed }: Extract<Question, { type: 'copy' }> & Props): VNode {
  const [isWanted, setWanted] = useState(file.size <= LARGEST_READ_UNASKED);
  const text = useLoaded(async () => (isWanted ? file.text() : undefined), [isWanted]).value;
  return (
    <Dialog title={t('saves.fileTitle')} onClosed={onClosed}>
      <p>{t('saves.maybeBlocked', { name })}</p>
      {caveats.length > 0 && <p class="flagged">{t(caveats)}</p>}
      {text !== undefined && (
        <CopyBox label={t('saves.fileText')} copyLabel={t('saves.copyFileText')} text={text} rows={4} />
      )}
      {!isWanted && (
        <button type="button" class="button" onClick={() => setWanted(true)}>
          {t('saves.showText')}
        </button>
      )}
    </Dialog>
  );
}

function PasteDialog({ actions, onClosed }: Props): VNode {
  const [text, setText] = useState('');
  const isCut = text.length > LONGEST_SHOWN;
  // A text box stalls the page on megabytes, so those are kept beside it.
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData!.getData('text/plain');
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    setText(pasted);
  };
  const check = (event: Event): void => {
    closeDialogOf(event);
    void actions.askToRestore(new Blob([text]));
  };
  const button = (
    <button type="button" class="button gold" disabled={text.trim() === ''} onClick={check}>
      {t('saves.pasteCheck')}
    </button>
  );
  return (
    <Dialog title={t('saves.paste')} actions={button} onClosed={onClosed}>
      <p>{t('saves.pasteDetail')}</p>
      <div class="copy-box">
        <textarea
          rows={4}
          spellcheck={false}
          autocapitalize="off"
          aria-label={t('saves.pasteLabel')}
          value={isCut ? `${text.slice(0, 2000)}…` : text}
          onPaste={onPaste}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <small role="status">{isCut && t('saves.pasted', { length: text.length })}</small>
      </div>
    </Dialog>
  );
}

function QuestionDialog({ question, ...props }: Props & { question: Question }): VNode {
  switch (question.type) {
    case 'restore':
      return <RestoreQuestion backup={question.backup} {...props} />;
    case 'goBack':
      return (
        <Confirm
          title={t('saves.goBackAsk')}
          confirm={t('saves.replace')}
          onConfirm={() => void props.actions.goBackToPlay(question.play)}
          onClosed={props.onClosed}
        >
          <p>{t('saves.goBackWarning', { kind: question.play.kind })}</p>
        </Confirm>
      );
    case 'copy':
      return <CopyDialog {...question} {...props} />;
    case 'paste':
      return <PasteDialog {...props} />;
    case 'erase':
      return (
        <Confirm
          title={t('saves.eraseAsk')}
          confirm={t('saves.erase')}
          onConfirm={() => void props.actions.erase()}
          onClosed={props.onClosed}
        >
          <p>{t('saves.eraseWarning', figuresOf(props.actions))}</p>
        </Confirm>
      );
  }
}

export function SaveDialogs({ actions }: { actions: SaveActions }): VNode {
  const [job, question] = [actions.progress.value, actions.question.value];
  const onClosed = (): void => {
    if (actions.question.peek() === question) actions.question.value = null;
  };
  return (
    <>
      {job && (
        <WaitDialog title={t(job.title)} onCancel={() => actions.cancel()}>
          <progress aria-label={t(job.title)} value={job.share} />
        </WaitDialog>
      )}
      {question && <QuestionDialog key={question} {...{ question, actions, onClosed }} />}
    </>
  );
}
