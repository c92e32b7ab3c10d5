import { ChevronDown, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { PLAYERS, SEAT_OF_PLAYER } from '../../../core/tournament/rooms.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import { useDialog } from '../../../platform/ui/use-dialog.tsx';
import { type Message } from '../../../text/message.ts';
import { figureName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import { styleName } from '../rooms/rivals.tsx';
import { colourName, LONGEST_STORED_NAME } from './friend.ts';
import { nameFaults } from './names.ts';
import { changePlan, planIn } from './plan.ts';
import { ColourDialog, FriendsFace, RivalDialog, type SeatProps } from './seat-dialogs.tsx';
import './seats.css';

/** The keys that end an IME's word, or only the typing, must not leave the page. */
function onKeyDown(event: KeyboardEvent): void {
  const { key, isComposing, currentTarget } = event;
  if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
  event.preventDefault();
  const field = currentTarget as HTMLInputElement;
  const fields = [...field.closest('ul')!.querySelectorAll('input')];
  const next = key === 'Enter' && fields[fields.indexOf(field) + 1];
  (next || field.closest('li')!.querySelector('button')!).focus();
}

function FriendsSeat({ store, player, fault }: SeatProps & { fault: Message | null }): VNode {
  const [id, [dialog, open], plan] = [useId(), useDialog(), planIn(store)];
  const colour = colourName(plan.colours[player]!);
  const rename = (name: string): void =>
    void changePlan(store, ({ names }) => ({
      names: names.with(player, name.slice(0, LONGEST_STORED_NAME)),
    }));
  return (
    <li class="seat" data-colour={plan.colours[player]}>
      <button
        type="button"
        class="seat-face"
        aria-label={t('own.colourOf', { number: player + 1, colour })}
        onClick={() => open((onClosed) => <ColourDialog store={store} player={player} onClosed={onClosed} />)}
      >
        <FriendsFace plan={plan} player={player} colour={plan.colours[player]!} />
        <ChevronDown aria-hidden />
      </button>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        enterkeyhint="next"
        placeholder={t(colour)}
        aria-label={t('own.nameOf', { number: player + 1 })}
        aria-invalid={fault !== null}
        aria-describedby={id}
        value={plan.names[player]}
        onInput={({ currentTarget }) => rename(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {!plan.names[player] && <Pencil class="rename" aria-hidden />}
      <p id={id} class="fault" role="status">
        {fault && t(fault)}
      </p>
      {dialog}
    </li>
  );
}

function RivalsSeat({ store, player }: SeatProps): VNode {
  const [[dialog, open], { rivals, skills }] = [useDialog(), planIn(store)];
  const figure = rivals[player - 1]!;
  return (
    <li>
      <button
        type="button"
        class="seat"
        aria-haspopup="dialog"
        onClick={() => open((onClosed) => <RivalDialog store={store} player={player} onClosed={onClosed} />)}
      >
        <span class="seat-face">
          <Portrait figure={figure} />
          <ChevronDown aria-hidden />
        </span>
        <span class="seat-plate">
          <b>{t(figureName(figure))}</b>{' '}
          <small>
            {t(styleName(figure))} · {t(`own.skill.${skills[player - 1]!}`)}
          </small>
        </span>
      </button>
      {dialog}
    </li>
  );
}

const OwnSeat = (): VNode => (
  <li class="seat">
    <span class="seat-face">
      <Portrait figure={null} />
    </span>
    <span class="seat-plate">
      <b>{t('standing.you')}</b>
    </span>
  </li>
);

/** The people, and the rivals who fill the rest. */
export function Seats({ store }: { store: Store }): VNode {
  const { people, names, colours, rivals } = planIn(store);
  const faults = nameFaults(names.slice(0, people), colours, rivals.slice(people - 1));
  // As they will sit.
  const order = people > 1 ? PLAYERS : PLAYERS.toSorted((a, b) => SEAT_OF_PLAYER[a]! - SEAT_OF_PLAYER[b]!);
  return (
    <ul class="own-seats" aria-label={t('own.seats')}>
      {order.map((player) => {
        if (player >= people) return <RivalsSeat key={player} store={store} player={player} />;
        if (people === 1) return <OwnSeat key={player} />;
        return <FriendsSeat key={player} store={store} player={player} fault={faults[player]!} />;
      })}
    </ul>
  );
}
