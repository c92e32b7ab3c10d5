import type { VNode } from 'preact';
import { ROOMS } from '../../../core/tournament/rooms.ts';
import { Portrait } from '../../../platform/ui/portrait.tsx';
import { figureName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import { styleLine, styleName } from '../hint/styles.ts';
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
