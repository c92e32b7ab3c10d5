import type { VNode } from 'preact';
import suits from '../../../assets/suits.json';
import { Portrait } from '../../platform/ui/portrait.tsx';
import { lettersOf, tidyName } from './own/letters.ts';
import type { Player } from './players.ts';
import './face.css';

/** By player. Two friends may share an initial, and not everyone can tell their colours apart. */
const SUITS = [suits.S, suits.H, suits.C, suits.D];

/** Any player's portrait. A friend's is their initial on their colour, above their seat's suit. */
export function Face({ who: { player, figure, friend } }: { who: Player }): VNode {
  if (!friend) return <Portrait figure={figure} />;
  const initial = lettersOf(tidyName(friend.name))[0] ?? player + 1;
  return (
    <svg class="portrait friend" data-colour={friend.colour} viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="50" r="50" />
      <text x="50" y="54" font-size="52" font-weight="700" text-anchor="middle">
        {initial}
      </text>
      <path d={SUITS[player]} transform="translate(39.5 73) scale(.21)" />
    </svg>
  );
}
