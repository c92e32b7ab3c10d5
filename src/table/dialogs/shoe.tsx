import type { VNode } from 'preact';
import { shoeFingerprint } from '../../core/engine/index.ts';
import { CopyBox } from '../../platform/ui/copy-box.tsx';
import { Dialog } from '../../platform/ui/dialog.tsx';
import { t } from '../../text/translate.ts';
import type { DialogProps } from '../feature.ts';
import { Slot } from '../slot.tsx';

export function ShoeDialog({ app, table, onClosed }: DialogProps): VNode {
  const shoe = table.presenter.shoe.value;
  return (
    <Dialog title={t('shoe.fair')} onClosed={onClosed} actions={<Slot name="shoe" app={app} table={table} />}>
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
