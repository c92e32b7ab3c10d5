import { type Card, isBlackjack, type TableView } from '../../core/engine/index.ts';

/** What a figure has words for, from the most notable. Those in one row are worth the same. */
const OCCASIONS = [
  ['win'],
  ['heavyLoss'],
  ['out'],
  ['duel'],
  ['wasAhead', 'wasBehind', 'greeting'],
  ['lead', 'leadLost'],
  ['blackjack'],
  ['bigBet'],
  ['cut'],
  ['bust'],
  ['smallBet'],
] as const;

export type Occasion = (typeof OCCASIONS)[number][number];

export const rankOf = (occasion: Occasion): number =>
  OCCASIONS.findIndex((row: readonly Occasion[]) => row.includes(occasion));

/** These are never passed over, and a screen reader hears no others. */
export const isLarge = (occasion: Occasion): boolean => rankOf(occasion) <= rankOf('out');

export interface Speaker {
  player: number;
  seat: number;
  figure: Card;
}

/** Something that a figure could remark on. */
export interface Topic {
  speaker: Speaker;
  occasion: Occasion;
}

/** What there is to talk about, in all that has been shown of a round. */
export interface Topics {
  /** Tells one game from the next, so that a reload repeats nothing. */
  game: string;
  round: number;
  topics: Topic[];
}

/** Those of a speaker's occasions that have come about. */
export const topicsFor = (speaker: Speaker, occasions: Partial<Record<Occasion, boolean>>): Topic[] =>
  Object.entries(occasions).flatMap(([occasion, isSo]) =>
    isSo ? { speaker, occasion: occasion as Occasion } : [],
  );

export function handTopics(speaker: Speaker, { spots }: TableView): Topic[] {
  const hands = spots.find(({ player }) => player === speaker.player)?.hands ?? [];
  return topicsFor(speaker, {
    blackjack: hands.some(isBlackjack),
    bust: hands.some(({ outcome }) => outcome === 'bust'),
  });
}
