import type { VNode } from 'preact';
import { Dialog } from '../../../ui/dialog.tsx';
import { drillText } from '../../../ui/text/settings.ts';
import { DrillPicker } from '../../drill-picker.tsx';
import type { TableDialogProps } from './props.ts';

export function DrillsDialog({ table, onClosed }: TableDialogProps): VNode {
  return (
    <Dialog title={drillText.title} onClosed={onClosed}>
      <DrillPicker app={table.app} />
    </Dialog>
  );
}
