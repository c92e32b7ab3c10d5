import type { VNode } from 'preact';
import { t } from '../../../text/translate.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { DrillPicker } from '../../school/drill-picker.tsx';
import type { TableDialogProps } from './props.ts';

export function DrillsDialog({ app, onClosed }: TableDialogProps): VNode {
  return (
    <Dialog title={t('drill.title')} onClosed={onClosed}>
      <DrillPicker services={app} />
    </Dialog>
  );
}
