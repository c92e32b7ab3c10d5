import type { VNode } from 'preact';
import type { Card } from '../../../core/engine/index.ts';
import { ROOMS } from '../../../core/tournament/rooms.ts';
import { styleOf } from '../../../core/tournament/styles.ts';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import { type Message, msg } from '../../../text/message.ts';
import { figureName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import './rivals.css';

/** One word, the same in every room. */
const styleName = (figure: Card): Message => msg(`rival.name.${styleOf(figure)}`);

/** How the figure bets in a room, and until when. */
export function styleLine(figure: Card, room: number): Message {
  const { rivals, skills } = ROOMS[room]!;
  return msg(`rival.line.${styleOf(figure)}`, {
    rounds: skills[rivals.indexOf(figure)] === 'lastRound' ? 1 : 2,
  });
}

/** A room's three rivals, each with its style. */
export const Rivals = ({ room }: { room: number }): VNode => (
  <ul class="rivals">
    {ROOMS[room]!.rivals.map((figure) => (
      <li key={figure}>
        <Portrait figure={figure} />
        <p>
          <b>{t(figureName(figure))}</b> <i>{t(styleName(figure))}</i>
        </p>
        <p>{t(styleLine(figure, room))}</p>
      </li>
    ))}
  </ul>
);
