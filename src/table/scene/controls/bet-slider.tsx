import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { BET_STEP, largestBet, MIN_BET } from '../../../core/engine/index.ts';
import type { BetEdit } from '../../../model/bet-edits.ts';
import type { Bets } from '../../../model/bets.ts';
import { t } from '../../../text/translate.ts';
import type { TableController } from '../../controller.ts';
import { belongsToBrowser } from '../keys.ts';
import { betKeys } from './bet-keys.ts';
import { DockButton, DockContext, HintButton } from './dock-button.tsx';
import './bet-slider.css';

/** Takes the slider's keys wherever the focus is, ahead of the table's own shortcuts. */
function useBetKeys(bets: Bets, table: TableController): void {
  const { hasLetterKeys } = useContext(DockContext);
  useEffect(() => {
    const keys = betKeys(table, bets);
    const onKeyDown = (event: KeyboardEvent): void => {
      const isOnSlider = (event.target as Element).matches('.bet-slider input');
      if (belongsToBrowser(event) || document.querySelector('dialog[open]') || !(hasLetterKeys || isOnSlider))
        return;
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
export function BetSlider({ bets, table }: { bets: Bets; table: TableController }): VNode {
  useBetKeys(bets, table);
  const view = table.presenter.view.value;
  const [bet, most] = [bets.total(view), largestBet(view.chips)];
  const button = (edit: BetEdit, look: string, label: string, face: ComponentChildren): VNode => (
    <DockButton
      class={`button ${look}`}
      effect="bet"
      label={label}
      unavailable={bets.whyNot(edit, view) !== null}
      onClick={() => table.editBets(edit)}
    >
      {face}
    </DockButton>
  );
  return (
    <>
      <HintButton class="bet-hint" table={table} />
      <div class="bet-slider">
        {button({ type: 'set', amount: MIN_BET }, 'quiet limit', t('bet.least', { bet: MIN_BET }), MIN_BET)}
        {button({ type: 'step', direction: -1 }, 'step', t('bet.lower'), <Minus aria-hidden />)}
        <input
          type="range"
          min={MIN_BET}
          max={most}
          step={BET_STEP}
          value={bet}
          aria-label={t('label.bet')}
          data-effect="bet"
          style={{ '--share': Math.max(0, bet - MIN_BET) / Math.max(1, most - MIN_BET) }}
          onInput={(event) => table.editBets({ type: 'set', amount: event.currentTarget.valueAsNumber })}
        />
        {button({ type: 'step', direction: 1 }, 'step', t('bet.raise'), <Plus aria-hidden />)}
        {button({ type: 'set', amount: most }, 'quiet limit', t('bet.most', { bet: most }), most)}
      </div>
    </>
  );
}
