import { type Card, DECK, handValue, isPair, pointsOf, type Rules } from '../../engine/index.ts';
import { fitsInDecks } from '../../storage/replay.ts';
import { type Cell, CHART_ROWS, columnOf } from '../../strategy/chart.ts';
import { type ChartSection, UPCARDS } from '../../strategy/types.ts';

export type Choose = <Item>(items: readonly Item[]) => Item;

/** Hard 7 or less is always a hit and hard 18 or more a stand, which needs no drill. */
const DRILLED_ROWS: Record<ChartSection, readonly string[]> = {
  hard: CHART_ROWS.hard.filter((row) => Number(row) >= 8 && Number(row) <= 17),
  soft: CHART_ROWS.soft.filter((row) => row !== '12'),
  pairs: CHART_ROWS.pairs,
};

export const cellsOf = (section: ChartSection): Cell[] =>
  DRILLED_ROWS[section].flatMap((row) => UPCARDS.map((_, column) => ({ section, row, column })));

function belongsIn({ section, row }: Cell, cards: Card[]): boolean {
  if (isPair(cards)) return section === 'pairs' && UPCARDS[columnOf(cards[0]!)] === row;
  const { total, soft } = handValue(cards);
  return section === (soft ? 'soft' : 'hard') && String(total) === row;
}

/** Hard 4, hard 20 and soft 12 can only be dealt as pairs, which have rows of their own. */
export const canBeDealt = (cell: Cell): boolean =>
  cell.column >= 0 &&
  DECK.some((first) => DECK.some((second) => belongsIn(cell, [first, second]) && cell.row !== '21'));

/** The opening cards of a round that opens in `cell`, with no dealer blackjack to end it. */
export function cardsFor(cell: Cell, rules: Rules, choose: Choose): Card[] {
  const hands = DECK.flatMap((first) => DECK.map((second) => [first, second])).filter((cards) =>
    belongsIn(cell, cards),
  );
  const upcards = DECK.filter((card) => columnOf(card) === cell.column);
  const holeCards = DECK.filter((card) => pointsOf(card) > 1 && pointsOf(card) < 10);
  for (;;) {
    const [first, second] = choose(hands);
    const cards = [first!, choose(upcards), second!, choose(holeCards)];
    if (fitsInDecks(cards, rules.decks)) return cards;
  }
}
