import type { VNode } from 'preact';
import { shoeFingerprint } from '../../../engine/index.ts';
import { CopyBox } from '../../../ui/copy-box.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { shoeText as text } from '../../../ui/text/settings.ts';
import type { TableDialogProps } from './props.ts';

export function ShoeDialog({ table, onClosed }: TableDialogProps): VNode {
  const shoe = table.presenter.shoe.value;
  const actions = (
    <button type="button" class="button" onClick={() => table.app.showRecord('shoes')}>
      {text.pastShoes}
    </button>
  );
  return (
    <Dialog title={text.title(shoe.number)} onClosed={onClosed} actions={actions}>
      <p>{text.dealt(shoe.dealt, shoe.cards.length)}</p>
      <CopyBox label={text.fingerprint} text={shoeFingerprint(shoe)} rows={2} />
      <p>{text.promise}</p>
      <p class="aside">{text.meaning}</p>
    </Dialog>
  );
}
