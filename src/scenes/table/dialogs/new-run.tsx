import type { VNode } from 'preact';
import { Confirm } from '../../../ui/dialog.tsx';
import { settingsText as text } from '../../../ui/text/settings.ts';
import { tableText } from '../../../ui/text/table.ts';
import type { TableDialogProps } from './props.ts';

export function NewRunDialog({ table, onClosed }: TableDialogProps): VNode {
  return (
    <Confirm
      title={text.newRunTitle}
      confirm={tableText.newRun}
      onConfirm={() => void table.newRun()}
      onClosed={onClosed}
    >
      <p>{text.newRunDetail(table.presenter.game.value.chips)}</p>
    </Confirm>
  );
}
