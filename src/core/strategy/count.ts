import { type Card, pointsOf } from '../engine/index.ts';
import { sum } from '../sum.ts';

/** A balanced count: the tags of a whole deck add up to zero. */
export interface CountSystem {
  name: string;
  /** Of aces, twos, ... ten-values. */
  tags: readonly number[];
}

export const COUNT_SYSTEMS = {
  hiLo: { name: 'Hi-Lo', tags: [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1] },
} satisfies Record<string, CountSystem>;

export const tagOf = ({ tags }: CountSystem, card: Card): number => tags[pointsOf(card) - 1]!;

export const countOf = (system: CountSystem, cards: readonly Card[]): number =>
  sum(cards, (card) => tagOf(system, card));

/** The counts of aces, twos, ... ten-values before any card is seen. */
export const fullShoe = (decks: number): number[] => [...Array<number>(9).fill(4 * decks), 16 * decks];

/** Of the counts of `unseenCards`. */
export const decksIn = (unseen: readonly number[]): number => sum(unseen) / 52;

export interface Count {
  running: number;
  /** The running count for each deck not yet seen. Round it down to show or use it. */
  true: number;
}

/** From `unseenCards`. The tags of a full shoe add up to zero, so the seen cards count minus the unseen ones. */
export function countFrom({ tags }: CountSystem, unseen: readonly number[]): Count {
  const running = sum(unseen, (count, index) => -count * tags[index]!);
  return { running, true: (running * 52) / Math.max(sum(unseen), 1) };
}

export const hiLoCount = (unseen: readonly number[]): Count => countFrom(COUNT_SYSTEMS.hiLo, unseen);
