import { ChartLine } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../platform/ui/icon-button.tsx';
import type { ViewProps } from '../../table/feature.ts';
import { t } from '../../text/translate.ts';
import './words/index.ts';

export { RunFigures as runEnd, RunHighlights as runWon } from './run-summary.tsx';

export const lobbyMenu = ({ app }: ViewProps): VNode => (
  <IconButton
    icon={ChartLine}
    label={t('record.title')}
    word={t('word.record')}
    onClick={() => void app.navigation.open('record')}
  />
);

export const shoe = ({ app }: ViewProps): VNode => (
  <button type="button" class="button" onClick={() => void app.navigation.open('record', 'shoes')}>
    {t('shoe.pastShoes')}
  </button>
);
