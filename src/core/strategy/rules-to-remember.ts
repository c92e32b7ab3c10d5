import type { HandMove } from '../engine/index.ts';
import { type Band, bandsOf, cellsOfRow, TAUGHT_ROWS } from './chart-bands.ts';
import { CHART_SECTIONS, codeAt, firstChoice, secondChoice } from './chart.ts';
import type { Chart, ChartCode, ChartSection } from './types.ts';

/** What some rows of a chart say, in a form that makes a sentence. */
export interface RuleToRemember extends Band {
  /** Each move with the columns where it is right. */
  plays: { move: HandMove; columns: number[] }[];
  /** For all other columns. A rule about surrender leaves those to the hand's usual rule. */
  otherwise: HandMove | null;
  /** Where a double is not on offer, the hand stands instead of hitting. */
  standsIfNoDouble: boolean;
}

/** A rule names its moves in this order, and the last that it has is its "otherwise". */
const ORDER: HandMove[] = ['split', 'double', 'stand', 'hit'];

const codesOf = (chart: Chart, section: ChartSection, row: string): ChartCode[] =>
  cellsOfRow(section, row).map((cell) => codeAt(chart, cell));

const isSurrender = (code: ChartCode): boolean => firstChoice(code) === 'surrender';
const usualMove = (code: ChartCode): HandMove => (isSurrender(code) ? secondChoice(code) : firstChoice(code));

const columnsWhere = (codes: ChartCode[], fits: (code: ChartCode) => boolean): number[] =>
  codes.flatMap((code, column) => (fits(code) ? [column] : []));

/** Totals are named as a range, so only neighbours share a rule. Any pairs can. */
function grouped(section: ChartSection, contentOf: (row: string) => string): Band[] {
  const rows = TAUGHT_ROWS[section];
  if (section !== 'pairs') return bandsOf(section, rows, contentOf);
  return [...new Set(rows.map(contentOf))].map((content) => ({
    section,
    rows: rows.filter((row) => contentOf(row) === content),
  }));
}

/** For every row of the section, as if the table had no surrender. */
export function usualRules(chart: Chart, section: ChartSection): RuleToRemember[] {
  const contentOf = (row: string): string =>
    codesOf(chart, section, row)
      .map((code) => (code === 'Ds' ? code : usualMove(code)))
      .join();
  return grouped(section, contentOf).map((band) => {
    const codes = codesOf(chart, section, band.rows[0]!);
    const plays = ORDER.map((move) => ({
      move,
      columns: columnsWhere(codes, (code) => usualMove(code) === move),
    })).filter(({ columns }) => columns.length > 0);
    return {
      ...band,
      plays: plays.slice(0, -1),
      otherwise: plays.at(-1)!.move,
      standsIfNoDouble: codes.includes('Ds'),
    };
  });
}

/** These come before the usual rules. */
export function surrenderRules(chart: Chart): RuleToRemember[] {
  return CHART_SECTIONS.flatMap((section) => {
    const columnsOf = (row: string): number[] => columnsWhere(codesOf(chart, section, row), isSurrender);
    return grouped(section, (row) => columnsOf(row).join())
      .filter(({ rows }) => columnsOf(rows[0]!).length > 0)
      .map((band) => ({
        ...band,
        plays: [{ move: 'surrender' as const, columns: columnsOf(band.rows[0]!) }],
        otherwise: null,
        standsIfNoDouble: false,
      }));
  });
}
