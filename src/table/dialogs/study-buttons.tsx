import { Grid3x3 } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../text/translate.ts';
import type { ViewProps } from '../feature.ts';
import { Slot } from '../slot.tsx';

export const StudyButtons = ({ app, table }: ViewProps): VNode => (
  <>
    <button type="button" class="button" onClick={() => app.navigation.openDialog('chart')}>
      <Grid3x3 aria-hidden />
      {t('chart.title')}
    </button>
    <Slot name="study" app={app} table={table} />
  </>
);
