import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { tableText as text } from '../../../ui/text/table.ts';
import type { Message } from '../message.ts';
import type { Table } from '../table.ts';
import './band.css';
import { placedAt } from './place.ts';

/** The characters that fit across the narrowest band. */
const ONE_LINE = 48;

/** Words go between the dealer and the player, or beside the hand: places that no card takes. */
export function Band({ table, message }: { table: Table; message: ReadonlySignal<Message | null> }): VNode {
  const { band, aside } = table.layout.value;
  const said = message.value;
  const beside = said?.byHand ? aside : null;
  const isEmpty = table.controls.value === 'betting' && table.presenter.view.value.phase === 'empty';
  return (
    <div class={`band ${beside ? 'beside' : ''}`} style={placedAt(beside ?? band)}>
      {said && (
        <p
          key={said.look + said.title}
          class={`message ${said.look} ${said.text.length > ONE_LINE ? 'wordy' : ''}`}
        >
          {said.title && <strong>{said.title}</strong>} {said.text && <span>{said.text}</span>}
        </p>
      )}
      {isEmpty && table.app.session.save.roundsFinished === 0 && <p class="first-bet">{text.firstBet}</p>}
    </div>
  );
}
