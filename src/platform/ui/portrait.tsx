import type { VNode } from 'preact';
import suits from '../../../assets/suits.json';
import { type Card, rankOf, suitOf } from '../../core/engine/index.ts';
import './portrait.css';

/** A court figure's face in a brass ring, or a spade for the person playing. It is decoration, so a name belongs beside it. */
export function Portrait({ figure }: { figure: Card | null }): VNode {
  if (!figure) {
    return (
      <svg class="portrait own" viewBox="-38 -36 176 176" aria-hidden="true">
        <path d={suits.S} />
      </svg>
    );
  }
  const cell = 4 * 'JQK'.indexOf(rankOf(figure)) + 'SHDC'.indexOf(suitOf(figure));
  return <span class="portrait" style={{ '--cell': cell }} aria-hidden="true" />;
}
