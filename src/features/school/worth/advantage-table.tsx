import type { VNode } from 'preact';
import type { CountRow } from '../../../core/strategy/counting/worth/sample.ts';
import { COUNTS, STRATEGIES } from '../../../core/strategy/counting/worth/tally.ts';
import { formatNumber, t } from '../../../text/translate.ts';
import { countName } from './count-name.ts';
import { Advantage } from './figure.tsx';

/** The chart of advantages, in figures. */
export const AdvantageTable = ({ rows }: { rows: CountRow[] }): VNode => (
  <details class="card wide worth-details">
    <summary>{t('worth.counts.table')}</summary>
    <table class="worth-table" aria-label={t('worth.counts')}>
      <thead>
        <tr>
          {(['counts.count', 'counts.share', ...STRATEGIES] as const).map((name) => (
            <th key={name} scope="col">
              {t(`worth.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.count}>
            <th scope="row">{t(countName(row.count, COUNTS))}</th>
            <td>{formatNumber(row.share, 'rate')}</td>
            {STRATEGIES.map((strategy) => (
              <td key={strategy}>
                <Advantage of={row[strategy]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </details>
);
