import type { VNode } from 'preact';
import {
  isEvenMoney,
  isOwnSpot,
  type RoundMove,
  type TableView,
  whyNot,
} from '../../../core/engine/index.ts';
import { t } from '../../../text/translate.ts';
import type { Controls } from '../../activity.ts';
import type { TableController } from '../../controller.ts';
import { MOVE_KEYS } from '../keys.ts';
import { DockButton, HintButton } from './dock-button.tsx';

const MAIN_MOVES = new Set<RoundMove>(['hit', 'stand', 'insure', 'decline']);

export const isOffered = (view: TableView): boolean =>
  view.phase === 'insurance' && isOwnSpot(view, view.turn!);

type MoveProps = Extract<Controls, { type: 'moves' }> & { table: TableController };

export function MoveControls({ hint, extras, suggested, table }: MoveProps): VNode {
  const { game, view, moving } = table.presenter.shown.value;
  const hinted = table.aids.hint.value?.move ?? suggested;
  const moves: RoundMove[] = isOffered(view)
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
      {hint && <HintButton class="side hint" table={table} />}
      {extras?.map((action, index) => (
        <DockButton key={index} class="button quiet side hint" onClick={() => table.press(action)}>
          {t(action.label)}
        </DockButton>
      ))}
      {moves.map(button)}
    </>
  );
}
