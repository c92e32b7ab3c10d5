export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

const CARDS: ReadonlySet<unknown> = new Set(DECK);

export const isCard = (value: unknown): value is Card => CARDS.has(value);
export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;

const POINTS_BY_CHAR_CODE = new Uint8Array(128);
RANKS.forEach((rank, index) => (POINTS_BY_CHAR_CODE[rank.charCodeAt(0)] = Math.min(index + 1, 10)));

/** 1 for an ace, 10 for a ten or a court card. */
export const pointsOf = (card: Card): number => POINTS_BY_CHAR_CODE[card.charCodeAt(0)]!;

export interface HandValue {
  total: number;
  /** An ace is counting as 11. */
  soft: boolean;
}

export function handValue(cards: readonly Card[]): HandValue {
  let total = 0;
  let hasAce = false;
  for (const card of cards) {
    const points = pointsOf(card);
    total += points;
    hasAce ||= points === 1;
  }
  const soft = hasAce && total <= 11;
  return { total: soft ? total + 10 : total, soft };
}

export function isTwoCard21(cards: readonly Card[]): boolean {
  if (cards.length !== 2) return false;
  const first = pointsOf(cards[0]!);
  const second = pointsOf(cards[1]!);
  return (first === 1 && second === 10) || (first === 10 && second === 1);
}

export const isPair = (cards: readonly Card[]): boolean =>
  cards.length === 2 && pointsOf(cards[0]!) === pointsOf(cards[1]!);

/** How many aces, twos, ... ten-values there are. */
export function countByPoints(cards: readonly Card[]): number[] {
  const counts = Array<number>(10).fill(0);
  for (const card of cards) counts[pointsOf(card) - 1]!++;
  return counts;
}
