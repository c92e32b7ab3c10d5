import { ChartLine, ChevronLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { resultTitle } from '../../table/banners.ts';
import type { PanelProps } from '../../table/feature.ts';
import { FeltCard } from '../../table/scene/controls/felt-card.tsx';
import { Slot } from '../../table/slot.tsx';
import { msg, sentences } from '../../text/message.ts';
import { formatNumber, t } from '../../text/translate.ts';
import { ChipHeap } from './chip-heap.tsx';
import './run-end.css';

/** A won run leads with what was won, and keeps its ledger a press away. A lost one has only the ledger. */
export function RunEnd({ panel: { result }, app, table }: PanelProps<{ result: 'won' | 'lost' }>): VNode {
  const isWon = result === 'won';
  const [isTurned, setTurned] = useState(false);
  const showsWin = isWon && !isTurned;
  const view = table.presenter.view.value;
  const detail = sentences(
    view.phase === 'over' && msg('runEnd.lastRound', { result: resultTitle(view) }),
    // The coach's word on the last move, or else how the run ended.
    table.activityBanner.value?.text.at(-1),
  );
  const Icon = showsWin ? ChartLine : ChevronLeft;
  return (
    <FeltCard
      class={showsWin ? 'run-won' : ''}
      title={t(`run.${result}`)}
      detail={t(detail)}
      isGold={isWon}
      isWide={!showsWin}
      coversCards
    >
      {showsWin ? (
        <div class="run-winnings keeps-size" aria-hidden="true">
          <b>{formatNumber(view.chips)}</b>
          <ChipHeap />
        </div>
      ) : (
        <Slot name="runEnd" app={app} table={table} />
      )}
      {isWon && (
        <div class={`run-facts ${showsWin ? '' : 'across'}`}>
          {showsWin && <Slot name="runWon" app={app} table={table} />}
          <button type="button" class="button" onClick={() => setTurned(showsWin)}>
            <Icon aria-hidden /> {t(showsWin ? 'runEnd.ledger' : 'runEnd.backToWin')}
          </button>
        </div>
      )}
    </FeltCard>
  );
}
