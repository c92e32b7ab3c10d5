import type { VNode } from 'preact';
import { resultTitle } from '../../table/banners.ts';
import type { PanelProps } from '../../table/feature.ts';
import { FeltCard } from '../../table/scene/controls/felt-card.tsx';
import { Slot } from '../../table/slot.tsx';
import { msg, sentences } from '../../text/message.ts';
import { t } from '../../text/translate.ts';

export function RunEnd({ panel: { result }, app, table }: PanelProps<{ result: 'won' | 'lost' }>): VNode {
  const view = table.presenter.view.value;
  const detail = sentences(
    view.phase === 'over' && msg('runEnd.lastRound', { result: resultTitle(view) }),
    // The coach's word on the last move, or else how the run ended.
    table.activityBanner.value?.text.at(-1),
  );
  return (
    <FeltCard title={t(`run.${result}`)} detail={t(detail)} isGold={result === 'won'} isWide coversCards>
      <Slot name="runEnd" app={app} table={table} />
    </FeltCard>
  );
}
