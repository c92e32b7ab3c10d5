import { Fragment, type VNode } from 'preact';
import { type Band, cellsOfRow } from '../../core/strategy/chart-bands.ts';
import { type Cell, CHART_ROWS, CHART_SECTIONS, cellKey } from '../../core/strategy/chart.ts';
import { type ChartSection, UPCARDS } from '../../core/strategy/types.ts';
import { t } from '../../text/translate.ts';
import './styles/chart.css';

const index = (rank: string): string => t('card.index', { rank });

function rowName(section: ChartSection, row: string): string {
  if (section === 'hard') return row;
  if (section === 'pairs') return t('chart.row.pair', { rank: index(row) });
  return row === '12'
    ? t('chart.row.pair', { rank: index('A') })
    : t('chart.row.soft', { other: Number(row) - 11 });
}

function bandName({ section, rows }: Band): string {
  const [from, to] = [rowName(section, rows[0]!), rowName(section, rows.at(-1)!)];
  if (rows.length === 1) return from;
  const isOpenEnded = section === 'hard' && rows.at(-1) === CHART_ROWS.hard.at(-1);
  return isOpenEnded ? t('chart.row.from', { total: from }) : t('chart.row.range', { from, to });
}

const EVERY_ROW = CHART_SECTIONS.flatMap((section) =>
  CHART_ROWS[section].map((row) => ({ section, rows: [row] })),
);

interface ChartGridProps {
  /** A line each. */
  bands?: Band[];
  /** The line of the hand in play. */
  marked?: Band;
  /** Makes a `td`. The cell is in the band's first row. */
  renderCell: (cell: Cell, band: Band) => VNode;
}

/** A table for each section of a strategy chart. */
export function ChartGrid({ bands = EVERY_ROW, marked, renderCell }: ChartGridProps): VNode {
  const table = (section: ChartSection): VNode => (
    <table key={section} class={`chart-${section}`}>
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
        {bands
          .filter((band) => band.section === section)
          .map((band) => (
            <tr key={band.rows[0]} class={band === marked ? 'marked-row' : undefined}>
              <th scope="row">{bandName(band)}</th>
              {cellsOfRow(section, band.rows[0]!).map((cell) => (
                <Fragment key={cellKey(cell)}>{renderCell(cell, band)}</Fragment>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
  return (
    <div class="chart-grid keeps-size">{[...new Set(bands.map(({ section }) => section))].map(table)}</div>
  );
}
