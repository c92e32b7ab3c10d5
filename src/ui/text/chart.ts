import type { Cell } from '../../strategy/chart.ts';
import { type ChartCode, type ChartSection, UPCARDS } from '../../strategy/types.ts';
import { capitalised, cardsText } from './cards.ts';

const hand = ({ section, row }: Cell): string =>
  section === 'pairs' ? `a pair of ${row === 'A' ? 'ace' : cardsText.index(row)}s` : `${section} ${row}`;

export const chartText = {
  title: 'Strategy chart',
  intro: (table: string): string =>
    `Basic strategy for the ${table} table. Find your hand down the side and the dealer’s card along the top.`,
  sections: { hard: 'Hard totals', soft: 'Soft totals', pairs: 'Pairs' } satisfies Record<
    ChartSection,
    string
  >,
  column: (upcard: string): string => `Dealer ${upcard === 'A' ? 'ace' : cardsText.index(upcard)}`,
  row: (section: ChartSection, row: string): string =>
    section === 'pairs' ? `${cardsText.index(row)},${cardsText.index(row)}` : row,
  cell: (cell: Cell): string =>
    capitalised(`${hand(cell)} against ${cardsText.withArticle(UPCARDS[cell.column]!)}`),
  codes: {
    H: 'Hit',
    S: 'Stand',
    P: 'Split',
    Dh: 'Double, else hit',
    Ds: 'Double, else stand',
    Rh: 'Surrender, else hit',
    Rs: 'Surrender, else stand',
    Rp: 'Surrender, else split',
  } satisfies Record<ChartCode, string>,
  yourHand: 'your hand',
  marked: (cell: string, play: string): string => `Your hand is ringed. ${cell}: ${play.toLowerCase()}.`,
  footnote: 'A pair that can’t be split plays as its total. Basic strategy never takes insurance.',
};
