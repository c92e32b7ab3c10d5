import type { VNode } from 'preact';
import { type Card, rankOf, suitOf } from '../engine/index.ts';
import './portrait.css';

/** A court figure's face in a brass ring. It is decoration, so the player's name belongs beside it. */
export function Portrait({ figure }: { figure: Card }): VNode {
  const cell = 4 * 'JQK'.indexOf(rankOf(figure)) + 'SHDC'.indexOf(suitOf(figure));
  return <span class="portrait" style={{ '--cell': cell }} aria-hidden="true" />;
}
