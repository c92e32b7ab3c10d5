import type { VNode } from 'preact';
import { styleLine, styleName } from '../../coach/tournament/styles.ts';
import { figureName } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import { ROOMS } from '../../tournament/rooms.ts';
import { Portrait } from '../../ui/portrait.tsx';
import './rivals.css';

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
