import { Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import { isEvenMoney, type Move, type RoundMove, whyNot } from '../../../core/engine/index.ts';
import { t } from '../../../text/translate.ts';
import type { Controls, Shown } from '../../activity.ts';
import type { TableController } from '../../controller.ts';
import { MOVE_KEYS } from '../keys.ts';
import { DockButton } from './dock-button.tsx';

const MAIN_MOVES = new Set<RoundMove>(['hit', 'stand', 'insure', 'decline']);

interface MoveProps {
  controls: Extract<Controls, { type: 'moves' }>;
  shown: Shown;
  isInsurance: boolean;
  hinted: Move | undefined;
  table: Pick<TableController, 'move' | 'askForHint' | 'press'>;
}

export function MoveControls({
  controls: { hint, extras },
  shown: { game, view, moving },
  isInsurance,
  hinted,
  table,
}: MoveProps): VNode {
  const moves: RoundMove[] = isInsurance
    ? ['insure', 'decline']
    : ['double', 'hit', 'stand', 'split', ...(view.rules.surrender ? (['surrender'] as const) : [])];
  const button = (move: RoundMove): VNode => (
    <DockButton
      key={move}
      class={`button ${MAIN_MOVES.has(move) ? 'ivory main' : 'side'} ${move} ${hinted === move ? 'hinted' : ''}`}
      shortcut={MOVE_KEYS[move]}
      // While cards move, the buttons give away nothing of what will be possible.
      unavailable={moving ? !MAIN_MOVES.has(move) : whyNot(game, move) !== null}
      onClick={() => table.move(move)}
    >
      <span>
        {t(`move.${move}`)}
        {move === 'insure' && isEvenMoney(view.rules, view.spots[view.turn!]!) && (
          <small aria-hidden>{t('table.evenMoney')}</small>
        )}
      </span>
    </DockButton>
  );
  return (
    <>
      {hint && (
        <DockButton class="button quiet side hint" shortcut="?" onClick={() => table.askForHint()}>
          <Lightbulb aria-hidden />
          {t('table.hint')}
        </DockButton>
      )}
      {extras?.map((action, index) => (
        <DockButton key={index} class="button quiet side hint" onClick={() => table.press(action)}>
          {t(action.label)}
        </DockButton>
      ))}
      {moves.map(button)}
    </>
  );
}
