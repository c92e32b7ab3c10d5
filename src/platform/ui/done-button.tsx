import type { VNode } from 'preact';
import { t } from '../../text/translate.ts';
import { closeDialogOf } from './dialog.tsx';

/** For a dialog whose choices need no confirming. */
export const DoneButton = (): VNode => (
  <button type="button" class="button gold" onClick={closeDialogOf}>
    {t('done')}
  </button>
);
