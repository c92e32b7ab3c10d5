import type { VNode } from 'preact';
import { STARTING_CHIPS } from '../../../engine/index.ts';
import { t } from '../../../text/translate.ts';
import { Confirm } from '../../../ui/dialog.tsx';
import type { TableDialogProps } from './props.ts';

export function NewRunDialog({ table, onClosed }: TableDialogProps): VNode {
  return (
    <Confirm
      title={t('run.newTitle')}
      confirm={t('run.new')}
      onConfirm={() => table.newRun()}
      onClosed={onClosed}
    >
      <p>{t('run.newDetail', { start: STARTING_CHIPS, chips: table.presenter.game.value.chips })}</p>
    </Confirm>
  );
}
