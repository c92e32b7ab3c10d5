import { Download, Sheet, Trash2, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { commonText } from '../../ui/text/common.ts';
import { savesText as text } from '../../ui/text/record.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { App } from '../app.ts';
import { useSaveActions } from './use-save-actions.tsx';

export function Saves({ app }: { app: App }): VNode {
  const actions = useSaveActions(app);
  const picker = useRef<HTMLInputElement>(null);
  const setAside = useLoaded(() => app.session.ledger.setAside(), [app.session.progress]).value ?? [];
  const status = app.saveStatus.value;
  const mustKeepOff = status === 'practice' || status === 'newer';

  const onPicked = (): void => {
    const file = picker.current!.files?.[0];
    if (file) actions.restore(file);
    // Otherwise choosing the same file again would do nothing.
    picker.current!.value = '';
  };
  return (
    <>
      <div class="wide outcome" role="status">
        {actions.outcome && (
          <p class={`card ${actions.outcome.failed ? 'loss' : 'gain'}`}>{actions.outcome.words}</p>
        )}
      </div>
      {status !== 'saved' && (
        <p class="card wide flagged">
          {commonText.saveStatus[status]} {mustKeepOff && text.ownGameOnly}
        </p>
      )}
      <section class="card wide">
        <h2>{text.backupTitle}</h2>
        <p>{text.backupDetail}</p>
        <div class="row">
          <button type="button" class="button gold" onClick={actions.backUp}>
            <Download aria-hidden />
            {text.backUp}
          </button>
          <button type="button" class="button" disabled={mustKeepOff} onClick={() => picker.current!.click()}>
            <Upload aria-hidden />
            {text.restore}
          </button>
          <input ref={picker} type="file" hidden disabled={mustKeepOff} onChange={onPicked} />
        </div>
      </section>
      <section class="card">
        <h2>{text.exportTitle}</h2>
        <p>{text.exportDetail}</p>
        <button type="button" class="button" onClick={actions.exportCsv}>
          <Sheet aria-hidden />
          {text.exportCsv}
        </button>
      </section>
      <section class="card">
        <h2>{text.eraseTitle}</h2>
        <p>{text.eraseDetail}</p>
        <button type="button" class="button" disabled={mustKeepOff} onClick={actions.erase}>
          <Trash2 aria-hidden />
          {text.erase}
        </button>
      </section>
      {setAside.length > 0 && (
        <section class="card wide">
          <h2>{text.setAsideTitle}</h2>
          <p>{text.setAside(setAside.length)}</p>
          <button type="button" class="button" onClick={() => actions.offerSetAside(setAside)}>
            {text.downloadSetAside}
          </button>
        </section>
      )}
      {actions.dialogs}
    </>
  );
}
