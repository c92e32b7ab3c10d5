import { Fragment, type VNode } from 'preact';
import { type Cell, CHART_ROWS, CHART_SECTIONS, cellKey } from '../strategy/chart.ts';
import { UPCARDS } from '../strategy/types.ts';
import './styles/chart.css';
import { t } from '../text/translate.ts';

const index = (rank: string): string => t('card.index', { rank });

/** The three tables of a strategy chart, with whatever `renderCell` makes of each `td`. */
export function ChartGrid({ renderCell }: { renderCell: (cell: Cell) => VNode }): VNode {
  return (
    <div class="chart-grid">
      {CHART_SECTIONS.map((section) => (
        <table key={section}>
          <caption>{t(`chart.${section}`)}</caption>
          <thead>
            <tr>
              <td />
              {UPCARDS.map((upcard) => (
                <th key={upcard} scope="col" aria-label={t('chart.column', { rank: upcard })}>
                  {index(upcard)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {CHART_ROWS[section].map((row) => (
              <tr key={row}>
                <th scope="row">{section === 'pairs' ? `${index(row)},${index(row)}` : row}</th>
                {UPCARDS.map((_, column) => ({ section, row, column })).map((cell) => (
                  <Fragment key={cellKey(cell)}>{renderCell(cell)}</Fragment>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
