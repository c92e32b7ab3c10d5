import { ClipboardPaste, Download, type LucideIcon, Sheet, Trash2, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isEmbedded } from '../../../platform/embed/frame.ts';
import { clearedAfter } from '../../../platform/storage/persistence.ts';
import type { App } from '../../../table/feature.ts';
import { msg, sentences } from '../../../text/message.ts';
import { t } from '../../../text/translate.ts';
import type { SaveActions } from './save-actions.ts';
import { SetAsideCards } from './set-aside.tsx';

const TONES = { done: 'gain', caution: 'flagged', failed: 'loss' };

export const retention = (): ReturnType<typeof clearedAfter> =>
  clearedAfter({
    vendor: navigator.vendor,
    // A game on an iPhone's Home Screen may say so only in Apple's own way.
    isInstalled:
      matchMedia('(display-mode: standalone)').matches ||
      ('standalone' in navigator && navigator.standalone === true),
    isInForeignFrame: isEmbedded() && [...(location.ancestorOrigins ?? [])].at(-1) !== location.origin,
  });

const button = (Icon: LucideIcon, label: string, run: () => unknown, isOff = false, look = ''): VNode => (
  <button type="button" class={`button ${look}`} disabled={isOff} onClick={() => void run()}>
    <Icon aria-hidden />
    {label}
  </button>
);

export function Saves({ app: { store, navigation }, actions }: { app: App; actions: SaveActions }): VNode {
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
    if (input.files?.[0]) {
      // The player may have gone elsewhere while the browser's file picker was open.
      void navigation.open('record', 'saves');
      void actions.askToRestore(input.files[0]);
    }
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  };
  return (
    <>
      <div class="wide outcome" role="status">
        {outcome && <p class={`card ${TONES[outcome.tone]}`}>{t(outcome.text)}</p>}
      </div>
      {warning.length > 0 && <p class="card wide flagged">{t(warning)}</p>}
      <SetAsideCards actions={actions} isKeptOff={isKeptOff} />
      <section class="card wide">
        <h2>{t('saves.backupTitle')}</h2>
        <p>{t('saves.backupDetail')}</p>
        <div class="row">
          {button(Download, t('saves.backUp'), () => actions.backUp(), isPractice, 'gold')}
          {button(Upload, t('saves.restore'), () => picker.current!.click(), isKeptOff)}
          {button(
            ClipboardPaste,
            t('saves.paste'),
            () => (actions.question.value = { type: 'paste' }),
            isKeptOff,
          )}
          <input ref={picker} type="file" hidden disabled={isKeptOff} onChange={onPicked} />
        </div>
      </section>
      <section class="card">
        <h2>{t('saves.exportTitle')}</h2>
        <p>{t('saves.exportDetail')}</p>
        {button(Sheet, t('saves.exportCsv'), () => actions.exportCsv())}
      </section>
      <section class="card">
        <h2>{t('saves.eraseTitle')}</h2>
        <p>{t('saves.eraseDetail')}</p>
        {button(Trash2, t('saves.erase'), () => actions.askToErase(), isKeptOff)}
      </section>
    </>
  );
}
