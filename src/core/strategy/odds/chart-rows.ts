import type { ChartSection } from '../types.ts';
import { CARDS, RANK_LETTERS, handOf, isSoft, totalOf, type PackedHand, type Points } from './hand.ts';

export interface ChartRow {
  section: ChartSection;
  name: string;
  /** The hands that the row's move is chosen for. */
  deals: Points[][];
}

const withEachCard = (deals: Points[][]): Points[][] =>
  deals.flatMap((cards) => CARDS.map((card) => [...cards, card]));

/** Each deal has its lower card first, and stands for both orders. */
export const OPENING_DEALS = withEachCard(withEachCard([[]])).filter(([first, second]) => first! <= second!);

export const ordersOf = ([first, second]: readonly Points[]): number => (first === second ? 1 : 2);

export const isPair = (cards: readonly Points[]): boolean => cards.length === 2 && cards[0] === cards[1];
export const sectionOf = (hand: PackedHand): ChartSection => (isSoft(hand) ? 'soft' : 'hard');
export const pairName = (card: Points): string => RANK_LETTERS[card - 1]!;

function totalRow(section: ChartSection, total: number): ChartRow {
  const fits = (cards: Points[]): boolean =>
    sectionOf(handOf(cards)) === section && totalOf(handOf(cards)) === total;
  let deals = OPENING_DEALS.filter(fits);
  // Pairs have rows of their own, so they count only where nothing else makes the total.
  if (!deals.every(isPair)) deals = deals.filter((cards) => !isPair(cards));
  // Hard 21 takes three cards.
  if (deals.length === 0) deals = withEachCard(OPENING_DEALS).filter(fits);
  return { section, name: String(total), deals };
}

const totalRows = (section: ChartSection, highest: number, lowest: number): ChartRow[] =>
  Array.from({ length: highest - lowest + 1 }, (_, index) => totalRow(section, highest - index));

/** In an order in which a hand's next card only ever leads to an earlier row. */
export const CHART_ROWS: readonly ChartRow[] = [
  ...totalRows('hard', 21, 11),
  ...totalRows('soft', 21, 12),
  ...totalRows('hard', 10, 4),
  ...CARDS.map((card): ChartRow => ({ section: 'pairs', name: pairName(card), deals: [[card, card]] })),
];
