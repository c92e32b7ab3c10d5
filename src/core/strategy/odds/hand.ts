/** A card by its points: 1 for an ace, 10 for any ten-value. */
export type Points = number;

export const ACE = 1;
export const TWO = 2;
export const TEN = 10;

export const CARDS: readonly Points[] = Array.from({ length: TEN }, (_, index) => index + ACE);

/** The ranks in order of points. */
export const RANK_LETTERS = 'A23456789T';

/** All that matters about a hand in play, packed to serve as an index: its hard total, and a bit for an ace. */
export type PackedHand = number;

const HAS_ACE = 32;

export const PACKED_HANDS = 2 * HAS_ACE;

export const withCard = (hand: PackedHand, card: Points): PackedHand =>
  card === ACE ? (hand + 1) | HAS_ACE : hand + card;
export const handOf = (cards: readonly Points[]): PackedHand => cards.reduce(withCard, 0);
const hardTotalOf = (hand: PackedHand): number => hand & (HAS_ACE - 1);
export const isSoft = (hand: PackedHand): boolean => hand >= HAS_ACE && hardTotalOf(hand) <= 11;
export const totalOf = (hand: PackedHand): number => hardTotalOf(hand) + (isSoft(hand) ? 10 : 0);

/** The highest card that does not bust the hand, or 0 if all do. */
export const highestSafeCard = (hand: PackedHand): Points => Math.min(TEN, 21 - hardTotalOf(hand));

export const isBlackjack = (cards: readonly Points[]): boolean =>
  cards.length === 2 && totalOf(handOf(cards)) === 21;
