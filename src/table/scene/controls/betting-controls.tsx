import { Minus, Plus, Undo2, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { BET_STEP, largestBet, MIN_BET } from '../../../core/engine/index.ts';
import type { BetEdit } from '../../../model/bet-edits.ts';
import type { Bets } from '../../../model/bets.ts';
import { RACK } from '../../../model/chips.ts';
import { centreOf, type Point } from '../../../platform/stage/geometry.ts';
import { guard } from '../../../platform/ui/double-press.ts';
import { t } from '../../../text/translate.ts';
import type { Controls } from '../../activity.ts';
import type { TableController } from '../../controller.ts';
import { belongsToBrowser } from '../keys.ts';
import { betKeys } from './bet-keys.ts';
import { DockButton, DockContext, HintButton } from './dock-button.tsx';
import './bet-slider.css';
import './betting.css';

type BettingProps = Extract<Controls, { type: 'betting' }> & { table: TableController };

type EditButton = (edit: BetEdit, look: string, label: string, face: ComponentChildren) => VNode;

/** `placeOf` gives the point that a pressed button's chips fly from. */
const editButtons =
  (bets: Bets, table: TableController, placeOf?: (button: Element) => Point): EditButton =>
  (edit, look, label, face) => (
    <DockButton
      class={look}
      effect="bet"
      label={label}
      unavailable={bets.whyNot(edit, table.presenter.view.value) !== null}
      onClick={(event) => table.editBets(edit, placeOf?.(event.currentTarget as Element))}
    >
      {face}
    </DockButton>
  );

function Rack({ bets, table }: BettingProps): VNode {
  const view = table.presenter.view.value;
  const button = editButtons(bets, table, (pressed) => centreOf(pressed.getBoundingClientRect()));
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

/** Takes the slider's keys wherever the focus is, ahead of the table's own shortcuts. */
function useBetKeys(bets: Bets, table: TableController): void {
  const { hasLetterKeys } = useContext(DockContext);
  useEffect(() => {
    const keys = betKeys(table, bets);
    const onKeyDown = (event: KeyboardEvent): void => {
      const isOnSlider = (event.target as Element).matches('.bet-slider input');
      if (belongsToBrowser(event) || document.querySelector('dialog[open]') || !(hasLetterKeys || isOnSlider))
        return;
      if (guard.isHandingOver.peek()) return;
      if (isOnSlider && event.key === 'Enter' && !event.defaultPrevented) table.proceed();
      else if (!keys.press(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('keydown', onKeyDown, true);
    return () => {
      removeEventListener('keydown', onKeyDown, true);
      keys.stop();
    };
  }, [bets, hasLetterKeys]);
}

/** Where the exact amount matters: a drag comes near any bet, and a step or two reaches it. */
function BetSlider({ bets, hint, table }: BettingProps): VNode {
  useBetKeys(bets, table);
  const view = table.presenter.view.value;
  const [bet, most] = [bets.total(view), largestBet(view.chips)];
  const button = editButtons(bets, table);
  return (
    <>
      {hint && <HintButton class="bet-hint" table={table} />}
      <div class="bet-slider">
        {button(
          { type: 'set', amount: MIN_BET },
          'button quiet limit',
          t('bet.least', { bet: MIN_BET }),
          MIN_BET,
        )}
        {button({ type: 'step', direction: -1 }, 'button step', t('bet.lower'), <Minus aria-hidden />)}
        <input
          type="range"
          class={guard.isHandingOver.value ? 'waiting' : undefined}
          min={MIN_BET}
          max={most}
          step={BET_STEP}
          value={bet}
          aria-label={t('label.bet')}
          data-effect="bet"
          style={{ '--share': Math.max(0, bet - MIN_BET) / Math.max(1, most - MIN_BET) }}
          onInput={(event) => table.editBets({ type: 'set', amount: event.currentTarget.valueAsNumber })}
        />
        {button({ type: 'step', direction: 1 }, 'button step', t('bet.raise'), <Plus aria-hidden />)}
        {button({ type: 'set', amount: most }, 'button quiet limit', t('bet.most', { bet: most }), most)}
      </div>
    </>
  );
}

export function BettingControls(props: BettingProps): VNode {
  const { bets, table, label, isFinal } = props;
  const view = table.presenter.view.value;
  const Setter = table.activity.value.shows.betsBy === 'slider' ? BetSlider : Rack;
  const total = bets.total(view);
  return (
    <>
      <Setter {...props} />
      <DockButton
        class="button gold main"
        shortcut="Enter"
        effect={isFinal ? 'final' : 'play'}
        unavailable={bets.whyNotDeal(view) !== null}
        onClick={() => table.proceed()}
      >
        {label ? t(label) : total > 0 ? t('bet.deal', { bet: total }) : t('move.deal')}
      </DockButton>
    </>
  );
}
