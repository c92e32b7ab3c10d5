import {
  type Card,
  createTable,
  DECK,
  type Game,
  handValue,
  isPair,
  MIN_BET,
  pointsOf,
  type Rules,
  STARTING_CHIPS,
} from '../../../core/engine/index.ts';
import { type Cell, cellKey, codeAt, columnOf } from '../../../core/strategy/chart.ts';
import { type Chart, UPCARDS } from '../../../core/strategy/types.ts';
import { cardList, moveList, unlessDamaged } from '../../../model/records.ts';
import { fitsInDecks, gameBefore, playThrough, soloDeal } from '../../../model/replay.ts';
import { randomSeed } from '../../../model/seed.ts';
import { fullTableCode, parseTable } from '../../../model/table-code.ts';
import type { Update } from '../../../table/activity.ts';
import { anyOf } from '../runner/chance.ts';
import type { PastHand } from '../stored.ts';

/** A hand that waits for a decision. `key` names it among the hands to learn. */
export interface HandQuestion {
  key: string;
  deal: PastHand;
}

const OPENINGS = DECK.flatMap((first) => DECK.map((second) => [first, second]));
export const ACES = DECK.filter((card) => pointsOf(card) === 1);
/** None of these makes a blackjack, which would end the round. */
export const HOLE_CARDS = DECK.filter((card) => pointsOf(card) > 1 && pointsOf(card) < 10);
const LONG_HAND_LENGTHS = [3, 3, 3, 4, 4, 5];

function cellOf(cards: Card[], column: number): Cell {
  if (isPair(cards)) return { section: 'pairs', row: UPCARDS[columnOf(cards[0]!)]!, column };
  const { total, soft } = handValue(cards);
  return { section: soft ? 'soft' : 'hard', row: String(total), column };
}

export const isInRow = ({ section, row }: Cell, cards: Card[]): boolean => {
  const own = cellOf(cards, 0);
  return own.section === section && own.row === row;
};

/** Hard 4, hard 20 and soft 12 can only be dealt as pairs, which have rows of their own. */
export const canBeDealt = (cell: Cell): boolean =>
  cell.column >= 0 && cell.row !== '21' && OPENINGS.some((cards) => isInRow(cell, cards));

/** The player has hit for every card after the second. Null if the decks don't hold those cards. */
function dealOf(
  rules: Rules,
  [first, second, ...drawn]: Card[],
  upcard: Card,
  declines: boolean,
): PastHand | null {
  const cards = [first!, upcard, second!, ...(rules.holeCard ? [anyOf(HOLE_CARDS)] : []), ...drawn];
  if (!fitsInDecks(cards, rules.decks)) return null;
  const isOffered = rules.insurance && pointsOf(upcard) === 1;
  const moves = [...(isOffered && declines ? ['decline'] : []), ...drawn.map(() => 'hit')].join(' ');
  return { table: fullTableCode(rules), chips: STARTING_CHIPS, bet: MIN_BET, cards: cards.join(' '), moves };
}

export function openingHand(cell: Cell, rules: Rules): HandQuestion {
  const hands = OPENINGS.filter((cards) => isInRow(cell, cards));
  const upcards = DECK.filter((card) => columnOf(card) === cell.column);
  for (;;) {
    const deal = dealOf(rules, anyOf(hands), anyOf(upcards), true);
    if (deal) return { key: cellKey(cell), deal };
  }
}

/** The table must have insurance. It tempts most with a good hand, so those come often. */
export function insuranceHand(rules: Rules): HandQuestion {
  const least = anyOf([4, 20, 21]);
  const hands = OPENINGS.filter((cards) => handValue(cards).total >= least);
  for (;;) {
    const deal = dealOf(rules, anyOf(hands), anyOf(ACES), false);
    if (deal) return { key: 'insurance', deal };
  }
}

/** Three or more cards, reached by the chart's own hits. Hard 18 or more is no decision. */
export function longHand(chart: Chart, rules: Rules): HandQuestion & { cell: Cell } {
  for (;;) {
    const [cards, upcard, length] = [[...anyOf(OPENINGS)], anyOf(DECK), anyOf(LONG_HAND_LENGTHS)];
    const cell = (): Cell => cellOf(cards, columnOf(upcard));
    const hits = (): boolean =>
      (cards.length === 2 ? ['H'] : ['H', 'Dh', 'Rh']).includes(codeAt(chart, cell()));
    while (cards.length < length && handValue(cards).total < 21 && hits()) cards.push(anyOf(DECK));
    const { total, soft } = handValue(cards);
    const deal = cards.length > 2 && total <= (soft ? 20 : 17) && dealOf(rules, cards, upcard, true);
    if (deal) return { key: `${cellKey(cell())} ${hits() ? 'hit' : 'stand'}`, deal, cell: cell() };
  }
}

/** The game at its decision. Stored hands may come from a backup, so there may be none. */
export function gameAt(hand: PastHand): Game | undefined {
  const deal = soloDeal(hand);
  const game = unlessDamaged(() => playThrough(gameBefore(deal), deal.spots))?.at(-1)!.game;
  const round = game?.round;
  return round && round.phase !== 'over' && round.cardsDealt === cardList(deal.cards).length
    ? game
    : undefined;
}

export const canBeAsked = (hand: PastHand): boolean => gameAt(hand) !== undefined;

/** Deals it as it was dealt: the same table, cards, earlier moves and chips. */
export function dealHand(hand: PastHand): Update {
  const { table, chips, cards, spots } = soloDeal(hand);
  const before = createTable({ rules: parseTable(table), seed: randomSeed(), chips, stack: cardList(cards) });
  const steps = playThrough(before, spots);
  // An offer of insurance that was declined is no part of the question.
  const wasDeclined = moveList(hand.moves).includes('decline');
  const events = steps
    .flatMap((step) => step.events)
    .filter(({ type }) => !(wasDeclined && type.startsWith('insurance')));
  return { type: 'played', before, game: steps.at(-1)!.game, events };
}
