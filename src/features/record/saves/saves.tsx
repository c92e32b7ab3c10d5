import { ClipboardPaste, Download, Sheet, Trash2, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Store } from '../../../platform/storage/store.ts';
import { msg, sentences } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import { retention } from './retention.ts';
import type { SaveActions } from './save-actions.ts';
import { SetAsideCards } from './set-aside.tsx';

const TONES = { done: 'gain', caution: 'flagged', failed: 'loss' };

interface SavesProps {
  store: Store;
  actions: SaveActions;
  onFile: (file: File) => void;
}

export function Saves({ store, actions, onFile }: SavesProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [status, outcome, cleared] = [store.status.value, actions.outcome.value, retention()];
  const isPractice = status === 'practice';
  const isKeptOff = isPractice || status === 'newer' || status === 'notUpdated';
  const warning =
    status === 'saved'
      ? sentences(cleared && msg(`storage.cleared.${cleared}`))
      : sentences(
          msg(`storage.${status}`),
          isKeptOff && msg(isPractice ? 'saves.inPractice' : 'saves.keptOff'),
        );

  const onPicked = ({ currentTarget }: Event): void => {
    const input = currentTarget as HTMLInputElement;
    if (input.files?.[0]) onFile(input.files[0]);
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  };
  return (
    <>
      <div class="wide outcome" role="status">
        {outcome && <p class={`card ${TONES[outcome.tone]}`}>{t(outcome.text)}</p>}
      </div>
      {warning.length > 0 && <p class="card wide flagged">{t(warning)}</p>}
      <SetAsideCards store={store} actions={actions} isKeptOff={isKeptOff} />
      <section class="card wide">
        <h2>{t('saves.backupTitle')}</h2>
        <p>{t('saves.backupDetail')}</p>
        <div class="row">
          <button
            type="button"
            class="button gold"
            disabled={isPractice}
            onClick={() => void actions.backUp()}
          >
            <Download aria-hidden />
            {t('saves.backUp')}
          </button>
          <button type="button" class="button" disabled={isKeptOff} onClick={() => picker.current!.click()}>
            <Upload aria-hidden />
            {t('saves.restore')}
          </button>
          <button
            type="button"
            class="button"
            disabled={isKeptOff}
            onClick={() => (actions.question.value = { type: 'paste' })}
          >
            <ClipboardPaste aria-hidden />
            {t('saves.paste')}
          </button>
          <input ref={picker} type="file" hidden disabled={isKeptOff} onChange={onPicked} />
        </div>
      </section>
      <section class="card">
        <h2>{t('saves.exportTitle')}</h2>
        <p>{t('saves.exportDetail')}</p>
        <button type="button" class="button" onClick={() => void actions.exportCsv()}>
          <Sheet aria-hidden />
          {t('saves.exportCsv')}
        </button>
      </section>
      <section class="card">
        <h2>{t('saves.eraseTitle')}</h2>
        <p>{t('saves.eraseDetail')}</p>
        <button type="button" class="button" disabled={isKeptOff} onClick={() => void actions.askToErase()}>
          <Trash2 aria-hidden />
          {t('saves.erase')}
        </button>
      </section>
    </>
  );
}
