import type { VNode } from 'preact';
import type { Felt } from '../../model/felts.ts';
import { filesOf } from '../stage/look-files.ts';
import './card-back.css';

/** As wide as the `--width` around it. */
export function CardBack({ felt }: { felt: Felt }): VNode {
  return (
    <span class="card-back" style={{ '--back': `url("${filesOf(felt).smallUrl}")` }} aria-hidden="true" />
  );
}
