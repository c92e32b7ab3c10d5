import { type Card, pointsOf } from '../engine/index.ts';

/** Of aces, twos, ... ten-values. */
export const HI_LO_TAGS = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1];

export const hiLoTag = (card: Card): number => HI_LO_TAGS[pointsOf(card) - 1]!;

export const countOf = (cards: readonly Card[]): number =>
  cards.reduce((sum, card) => sum + hiLoTag(card), 0);

/** The counts of aces, twos, ... ten-values before any card is seen. */
export const fullShoe = (decks: number): number[] => [...Array<number>(9).fill(4 * decks), 16 * decks];

/** Of the counts of `unseenCards`. */
export const decksIn = (unseen: readonly number[]): number =>
  unseen.reduce((sum, count) => sum + count, 0) / 52;

export interface Count {
  running: number;
  /** The running count for each deck not yet seen. Round it down to show or use it. */
  true: number;
}

/** From `unseenCards`. The tags of a full shoe add up to zero, so the seen cards count minus the unseen ones. */
export function hiLoCount(unseen: readonly number[]): Count {
  const running = unseen.reduce((sum, count, index) => sum - count * HI_LO_TAGS[index]!, 0);
  const cards = unseen.reduce((sum, count) => sum + count, 0);
  return { running, true: (running * 52) / Math.max(cards, 1) };
}
