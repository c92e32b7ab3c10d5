import type { VNode } from 'preact';
import { betFor, type Ramp, RAMP_COUNTS } from '../../../core/strategy/counting/ramp.ts';
import { clamp } from '../../../platform/stage/geometry.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { countName } from '../worth/count-name.ts';
import './tables.css';

/** The bet at each true count, with the step for the count `at` lit. */
export function RampTable({ ramp, at }: { ramp: Ramp; at?: number }): VNode {
  const lit = at === undefined ? null : clamp(at, RAMP_COUNTS[0], RAMP_COUNTS.at(-1)!);
  return (
    <table class="ramp-table">
      <caption>{t('bets.ramp')}</caption>
      <tbody>
        <tr>
          {RAMP_COUNTS.map((count) => (
            <th key={count} scope="col">
              {t(countName(count, RAMP_COUNTS))}
            </th>
          ))}
        </tr>
        <tr>
          {RAMP_COUNTS.map((count) => (
            <td key={count} aria-current={count === lit || undefined}>
              {formatNumber(betFor(ramp, count))}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
