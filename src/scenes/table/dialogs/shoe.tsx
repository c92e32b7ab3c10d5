import type { VNode } from 'preact';
import { shoeFingerprint } from '../../../engine/index.ts';
import { t } from '../../../text/translate.ts';
import { CopyBox } from '../../../ui/copy-box.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { TableDialogProps } from './props.ts';

export function ShoeDialog({ app, table, onClosed }: TableDialogProps): VNode {
  const shoe = table.presenter.shoe.value;
  const actions = (
    <button type="button" class="button" onClick={() => app.navigation.showRecord('shoes')}>
      {t('shoe.pastShoes')}
    </button>
  );
  return (
    <Dialog title={t('shoe.fair')} onClosed={onClosed} actions={actions}>
      <p class="highlight">{t('shoe.plain')}</p>
      <p>{t('shoe.proof')}</p>
      <h3>{t('shoe.title', { number: shoe.number })}</h3>
      <p>{t('shoe.dealt', { dealt: shoe.dealt, size: shoe.cards.length })}</p>
      <CopyBox
        label={t('shoe.fingerprint')}
        copyLabel={t('shoe.copyFingerprint')}
        text={shoeFingerprint(shoe)}
        rows={3}
      />
      <p class="aside">{t('shoe.promise')}</p>
      <p class="aside">{t('shoe.meaning')}</p>
    </Dialog>
  );
}
