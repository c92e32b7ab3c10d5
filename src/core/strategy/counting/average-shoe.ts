import { fullShoe, HI_LO_TAGS } from '../count.ts';
import type { Points } from '../odds/hand.ts';

/** An index depends a little on how deep the shoe is dealt. It is worked out with this share still unseen. */
const SHARE_UNSEEN = 2 / 3;

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/**
 * The unseen cards on average, when `seen` are on the table and the true count includes them. The counts are
 * fractions. Cards with the same tag keep the proportions that they have in a full shoe less `seen`.
 */
export function averageShoe(
  decks: number,
  seen: readonly Points[],
  trueCount: number,
  size = Math.round(52 * decks * SHARE_UNSEEN),
): number[] {
  const counts = fullShoe(decks);
  for (const card of seen) counts[card - 1]!--;
  const tagged = (tag: number): number => sumOf(counts.filter((_, index) => HI_LO_TAGS[index] === tag));
  const neutral = tagged(0) / sumOf(counts);
  const shareOf = (tag: number): number => (tag === 0 ? neutral : (1 - neutral - (tag * trueCount) / 52) / 2);
  return HI_LO_TAGS.map((tag, index) => (size * shareOf(tag) * counts[index]!) / tagged(tag));
}
