import { Undo2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Bet } from '../../../activities/run/bet.ts';
import { RACK } from '../../../activities/run/chips.ts';
import { whyNotBet } from '../../../engine/index.ts';
import { centreOf } from '../../../stage/geometry.ts';
import type { TableController } from '../../../table/controller.ts';
import { t } from '../../../text/translate.ts';
import { DockButton } from './dock-button.tsx';

interface BettingProps {
  bet: Bet;
  chips: number;
  table: Pick<TableController, 'addChip' | 'undoBet' | 'clearBet' | 'proceed'>;
}

export function BettingControls({ bet, chips, table }: BettingProps): VNode {
  const amount = bet.amount(chips);
  return (
    <>
      <div class="rack">
        {RACK.map((value) => (
          <DockButton
            key={value}
            class={`chip chip-${value}`}
            effect="bet"
            label={t('bet.add', { chips: value })}
            unavailable={bet.whyNotAdd(value, chips) !== null}
            onClick={(event) =>
              table.addChip(value, centreOf((event.currentTarget as Element).getBoundingClientRect()))
            }
          >
            <span>{value}</span>
          </DockButton>
        ))}
      </div>
      <DockButton
        class="button quiet bet-edit"
        effect="bet"
        label={t('bet.undo')}
        unavailable={!bet.canUndo}
        onClick={() => table.undoBet()}
      >
        <Undo2 aria-hidden />
        <span>{t('bet.undo')}</span>
      </DockButton>
      <DockButton
        class="button quiet bet-edit"
        effect="bet"
        label={t('bet.clear')}
        unavailable={amount === 0}
        onClick={() => table.clearBet()}
      >
        <X aria-hidden />
        <span>{t('bet.clear')}</span>
      </DockButton>
      <DockButton
        class="button gold main"
        shortcut="Enter"
        unavailable={whyNotBet(chips, amount) !== null}
        onClick={() => table.proceed()}
      >
        {amount > 0 ? t('bet.deal', { bet: amount }) : t('move.deal')}
      </DockButton>
    </>
  );
}
