import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import suits from '../../../../assets/suits.json';
import { tableText as text } from '../../../ui/text/table.ts';
import { layOut } from '../layout/layout.ts';
import type { Message } from '../message.ts';
import type { Table } from '../table.ts';
import './band.css';
import { placedAt } from './place.ts';

function RunEnd({ won, chips }: { won: boolean; chips: number }): VNode {
  return (
    <div class={`run-end ${won ? 'won' : 'lost'}`}>
      <svg viewBox="0 0 100 100" aria-hidden>
        <path d={suits.S} />
      </svg>
      <strong>{won ? text.runWon : text.runLost}</strong>
      <span>{won ? text.runWonDetail(chips) : text.runLostDetail}</span>
    </div>
  );
}

/** The strip between the dealer and the player. Words go here because no card ever does. */
export function Band({ table, message }: { table: Table; message: ReadonlySignal<Message | null> }): VNode {
  const view = table.presenter.view.value;
  const box = useComputed(() => layOut(table.presenter.view.value, table.setting.value).band).value;
  const said = message.value;
  const runEnd = table.runEnd.value;
  const isFirstBet =
    table.controls.value === 'betting' &&
    view.phase === 'empty' &&
    table.app.session.save.roundsFinished === 0;
  return (
    <div class="band" style={placedAt(box)}>
      {said && (
        <p key={said.look + said.title} class={`message ${said.look}`}>
          {said.title && <strong>{said.title}</strong>} {said.text && <span>{said.text}</span>}
        </p>
      )}
      {runEnd && !said && <RunEnd won={runEnd === 'won'} chips={view.chips} />}
      {isFirstBet && <p class="first-bet">{text.firstBet}</p>}
    </div>
  );
}
