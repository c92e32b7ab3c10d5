import type { VNode } from 'preact';
import './styles/signed-bar.css';

/** A gain drawn to the right of a centre line, or a loss to the left. `reach` fills one side. */
export function SignedBar({ value, reach }: { value: number; reach: number }): VNode {
  return (
    <span class="signed-bar">
      <i class={value < 0 ? 'below' : 'above'} style={{ width: `${(50 * Math.abs(value)) / reach}%` }} />
    </span>
  );
}
