import type { VNode } from 'preact';
import { type Felt, FELTS } from '../../model/felts.ts';
import './card-back.css';

/** As wide as the `--width` around it. */
export const CardBack = ({ felt }: { felt: Felt }): VNode => (
  <span class="card-back" style={{ '--cell': FELTS.indexOf(felt) }} aria-hidden="true" />
);
