import type { VNode } from 'preact';
import backs from '../../../assets/atlas/backs.json';
import type { Felt } from '../../model/felts.ts';
import './card-back.css';

/** As wide as the `--width` around it. */
export function CardBack({ felt }: { felt: Felt }): VNode {
  const { x, y, width } = backs[`back-${felt}`].small;
  const across = Math.max(...Object.values(backs).map(({ small }) => small.x + small.width));
  const style = { '--sheet-x': x / width, '--sheet-y': y / width, '--sheet-width': across / width };
  return <span class="card-back" style={style} aria-hidden="true" />;
}
