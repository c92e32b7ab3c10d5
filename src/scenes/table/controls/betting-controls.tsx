import { Undo2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { whyNotBet } from '../../../engine/index.ts';
import { centreOf } from '../../../stage/geometry.ts';
import { commonText } from '../../../ui/text/common.ts';
import { tableText as text } from '../../../ui/text/table.ts';
import { RACK } from '../layout/chips.ts';
import type { Table } from '../table.ts';
import { DockButton } from './dock-button.tsx';

export function BettingControls({ table }: { table: Table }): VNode {
  const { betting } = table;
  const { chips } = table.presenter.view.value;
  const bet = betting.amount.value;
  return (
    <>
      <div class="rack">
        {RACK.map((value) => (
          <DockButton
            key={value}
            table={table}
            class={`chip chip-${value}`}
            label={text.addChip(value)}
            unavailable={betting.whyNotAdd(value, chips) !== null}
            onClick={(event) =>
              table.addChip(value, centreOf((event.currentTarget as Element).getBoundingClientRect()))
            }
          >
            <span>{value}</span>
          </DockButton>
        ))}
      </div>
      <DockButton
        table={table}
        class="button quiet bet-edit"
        label={text.undo}
        unavailable={!betting.canUndo.value}
        onClick={() => table.undoBet()}
      >
        <Undo2 aria-hidden />
        <span>{text.undo}</span>
      </DockButton>
      <DockButton
        table={table}
        class="button quiet bet-edit"
        label={text.clear}
        unavailable={bet === 0}
        onClick={() => table.clearBet()}
      >
        <X aria-hidden />
        <span>{text.clear}</span>
      </DockButton>
      <DockButton
        table={table}
        class="button gold main"
        shortcut="Enter"
        primary
        unavailable={whyNotBet(chips, bet) !== null}
        onClick={() => table.proceed()}
      >
        {bet > 0 ? `${commonText.moves.deal} ${bet}` : commonText.moves.deal}
      </DockButton>
    </>
  );
}
