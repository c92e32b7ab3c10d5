import { type Cell, CHART_ROWS, CHART_SECTIONS } from './chart.ts';
import { type ChartSection, UPCARDS } from './types.ts';

/** Rows of one section that are shown or taught as one. */
export interface Band {
  section: ChartSection;
  rows: string[];
}

/** Soft 12 is two aces, which go by their own row unless they can't be split. */
export const TAUGHT_ROWS: Record<ChartSection, readonly string[]> = {
  ...CHART_ROWS,
  soft: CHART_ROWS.soft.filter((row) => row !== '12'),
};

export const cellsOfRow = (section: ChartSection, row: string): Cell[] =>
  UPCARDS.map((_, column) => ({ section, row, column }));

/** Hard 7 or less is always a hit and hard 18 or more a stand, which needs no practice. */
const isPractised = (section: ChartSection, row: string): boolean =>
  section !== 'hard' || (Number(row) >= 8 && Number(row) <= 17);

/** The 280 cells that the school asks about. */
export const PRACTISED_CELLS: readonly Cell[] = CHART_SECTIONS.flatMap((section) =>
  TAUGHT_ROWS[section].filter((row) => isPractised(section, row)).flatMap((row) => cellsOfRow(section, row)),
);

/** Joins neighbouring rows for which `contentOf` gives the same text. */
export function bandsOf(
  section: ChartSection,
  rows: readonly string[],
  contentOf: (row: string) => string,
): Band[] {
  const bands: Band[] = [];
  rows.forEach((row, index) => {
    const before = rows[index - 1];
    const follows = before && CHART_ROWS[section].indexOf(before) + 1 === CHART_ROWS[section].indexOf(row);
    if (follows && contentOf(before) === contentOf(row)) bands.at(-1)!.rows.push(row);
    else bands.push({ section, rows: [row] });
  });
  return bands;
}
