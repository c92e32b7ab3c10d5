import { Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import { isEvenMoney, type RoundMove, whyNot } from '../../../engine/index.ts';
import { commonText } from '../../../ui/text/common.ts';
import { tableText as text } from '../../../ui/text/table.ts';
import { MOVE_KEYS } from '../keys.ts';
import type { Table } from '../table.ts';
import { DockButton } from './dock-button.tsx';

const MAIN_MOVES = new Set<RoundMove>(['hit', 'stand', 'insure', 'decline']);

function MoveButton({ table, move }: { table: Table; move: RoundMove }): VNode {
  const { presenter } = table;
  const { hands, rules } = presenter.view.value;
  const isMain = MAIN_MOVES.has(move);
  const isHinted = table.teacher.hint.value?.move === move;
  // While cards move, the buttons give away nothing of what will be possible.
  const unavailable = presenter.moving.value ? !isMain : whyNot(presenter.game.value, move) !== null;
  return (
    <DockButton
      table={table}
      class={`button ${isMain ? 'ivory main' : 'side'} ${move} ${isHinted ? 'hinted' : ''}`}
      shortcut={MOVE_KEYS[move]}
      primary={move === 'hit' || move === 'decline'}
      unavailable={unavailable}
      onClick={() => table.move(move)}
    >
      <span>
        {commonText.moves[move]}
        {move === 'insure' && isEvenMoney(rules, hands) && <small aria-hidden>{text.evenMoney}</small>}
      </span>
    </DockButton>
  );
}

export function MoveControls({ table, insurance }: { table: Table; insurance: boolean }): VNode {
  const moves: RoundMove[] = insurance ? ['insure', 'decline'] : ['double', 'hit', 'stand', 'split'];
  if (!insurance && table.presenter.view.value.rules.surrender) moves.push('surrender');
  return (
    <>
      <DockButton
        table={table}
        class="button quiet side hint"
        shortcut="?"
        onClick={() => table.askForHint()}
      >
        <Lightbulb aria-hidden />
        {text.hint}
      </DockButton>
      {moves.map((move) => (
        <MoveButton key={move} table={table} move={move} />
      ))}
    </>
  );
}
