import { Undo2, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { BetEdit } from '../../../model/bet-edits.ts';
import type { Bets } from '../../../model/bets.ts';
import { RACK } from '../../../model/chips.ts';
import { centreOf } from '../../../platform/stage/geometry.ts';
import { t } from '../../../text/translate.ts';
import type { TableController } from '../../controller.ts';
import { BetSlider } from './bet-slider.tsx';
import { DockButton } from './dock-button.tsx';
import './betting.css';

interface BettingProps {
  bets: Bets;
  table: TableController;
}

function Rack({ bets, table }: BettingProps): VNode {
  const view = table.presenter.view.value;
  const button = (edit: BetEdit, look: string, label: string, face: ComponentChildren): VNode => (
    <DockButton
      key={JSON.stringify(edit)}
      class={look}
      effect="bet"
      label={label}
      unavailable={bets.whyNot(edit, view) !== null}
      onClick={(event) =>
        table.editBets(edit, centreOf((event.currentTarget as Element).getBoundingClientRect()))
      }
    >
      {face}
    </DockButton>
  );
  const edit = (type: 'undo' | 'clear' | 'halve' | 'double', sign: VNode): VNode =>
    button({ type }, 'button quiet bet-edit', t(`bet.${type}`), [
      sign,
      <span key="word">{t(`bet.${type}Brief`)}</span>,
    ]);
  return (
    <>
      <div class="bet-edits">
        {edit('undo', <Undo2 aria-hidden />)}
        {edit('clear', <X aria-hidden />)}
        {edit('halve', <b aria-hidden data-sign="½" />)}
        {edit('double', <b aria-hidden data-sign="×2" />)}
      </div>
      <div class="rack">
        {RACK.map((value) =>
          button(
            { type: 'chip', value },
            `chip chip-${value}`,
            t(bets.chipName(value, view)),
            <span>{value}</span>,
          ),
        )}
      </div>
    </>
  );
}

export function BettingControls({ bets, table }: BettingProps): VNode {
  const view = table.presenter.view.value;
  const Setter = table.activity.value.shows.betsBy === 'slider' ? BetSlider : Rack;
  const total = bets.total(view);
  return (
    <>
      <Setter bets={bets} table={table} />
      <DockButton
        class="button gold main"
        shortcut="Enter"
        unavailable={bets.whyNotDeal(view) !== null}
        onClick={() => table.proceed()}
      >
        {total > 0 ? t('bet.deal', { bet: total }) : t('move.deal')}
      </DockButton>
    </>
  );
}
