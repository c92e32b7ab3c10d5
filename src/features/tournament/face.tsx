import type { VNode } from 'preact';
import suits from '../../../assets/suits.json';
import { Portrait } from '../../platform/ui/portrait.tsx';
import { t } from '../../text/translate.ts';
import { colourName } from './own/friend.ts';
import { lettersOf, tidyName } from './own/letters.ts';
import type { Player } from './players.ts';
import './face.css';

/** By player. Two friends may share an initial, and not everyone can tell their colours apart. */
const SUITS = [suits.S, suits.H, suits.C, suits.D];

/** In degrees. None is at the foot, where a plate may cover it. */
const PIPS = [-90, 0, 90];
const SPOTS = [-135, -45, 45, 135, 180];

/** Any player's portrait. A friend's is a medallion in their colour's enamel, with their initial, and their seat's suit around it. */
export function Face({ who: { player, figure, friend } }: { who: Player }): VNode {
  if (!friend) return <Portrait figure={figure} />;
  const [initial] = lettersOf(tidyName(friend.name) || t(colourName(friend.colour)));
  return (
    <svg class="portrait friend" data-colour={friend.colour} viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="edge" r="49.5" />
      <circle class="centre" r="32" />
      {PIPS.map((angle) => (
        <path key={angle} d={SUITS[player]} transform={`rotate(${angle}) translate(-6 -47) scale(.12)`} />
      ))}
      {SPOTS.map((angle) => (
        <circle key={angle} cy="-41" r="1.8" transform={`rotate(${angle})`} />
      ))}
      <text y="15" font-size="44" text-anchor="middle">
        {initial}
      </text>
      <path class="lone-suit" d={SUITS[player]} transform="translate(-21 -22) scale(.42)" />
    </svg>
  );
}
