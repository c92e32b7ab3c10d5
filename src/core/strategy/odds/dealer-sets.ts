import { dealerDraws } from '../../engine/rules.ts';
import { ACE, TEN, TWO, handOf, isSoft, totalOf, withCard, type PackedHand, type Points } from './hand.ts';

/** The totals that the dealer can stand on. */
export const STANDING_TOTALS = [17, 18, 19, 20, 21] as const;

/** Some cards that the dealer draws. All their orders are equally likely, so one set stands for them all. */
export interface CardSet {
  /** From `setKey`. */
  key: number;
  size: number;
  aces: number;
  twos: number;
  /** Its cards above two, as an index into `highSets`. */
  high: number;
  /** In how many orders the dealer can draw the set. */
  orders: number;
  /** The upcard with the set. */
  hand: PackedHand;
}

/** Cards above two: an earlier high set plus one card. */
export interface HighSet {
  parent: number;
  card: Points;
  /** How many like that card the parent holds. */
  repeats: number;
}

/** Every set of cards that the dealer can add to one upcard without a bust or a blackjack. */
export interface DealerSets {
  /** The sets that stand, for each of `STANDING_TOTALS`. */
  standing: CardSet[][];
  /** The sets that must draw again, by key. */
  drawing: Map<number, CardSet>;
  /** The first is empty. */
  highSets: HighSet[];
  /** The most cards in any set. */
  largest: number;
}

/** Place values by points: four bits for the count of each card. */
const KEY_STEPS = Array.from({ length: TEN + 1 }, (_, card) => 16 ** (card - ACE));

/** Names a set by its counts, which are indexed by points. */
export const setKey = (counts: Float64Array): number =>
  counts.reduce((key, count, card) => key + count * KEY_STEPS[card]!, 0);

export const dealerMustDraw = (hand: PackedHand, dealerHitsSoft17: boolean): boolean =>
  dealerDraws({ dealerHitsSoft17 }, totalOf(hand), isSoft(hand));

function listSets(upcard: Points, hitsSoft17: boolean): DealerSets {
  const highSets: HighSet[] = [{ parent: 0, card: 0, repeats: 0 }];
  const highIndexes = new Map<number, number>();

  function highSetWith({ key, high }: CardSet, card: Points): number {
    if (card <= TWO) return high;
    const highKey = Math.floor((key + KEY_STEPS[card]!) / KEY_STEPS[TWO + 1]!);
    if (!highIndexes.has(highKey)) {
      highIndexes.set(highKey, highSets.length);
      highSets.push({ parent: high, card, repeats: Math.floor(key / KEY_STEPS[card]!) % 16 });
    }
    return highIndexes.get(highKey)!;
  }

  const setWith = (set: CardSet, card: Points): CardSet => ({
    key: set.key + KEY_STEPS[card]!,
    size: set.size + 1,
    aces: set.aces + Number(card === ACE),
    twos: set.twos + Number(card === TWO),
    high: highSetWith(set, card),
    orders: set.orders,
    hand: withCard(set.hand, card),
  });

  const empty: CardSet = { key: 0, size: 0, aces: 0, twos: 0, high: 0, orders: 1, hand: handOf([upcard]) };
  const drawing = new Map([[empty.key, empty]]);
  const standing = new Map<number, CardSet>();
  // The loop also visits the sets that it adds, smallest first, so a set has all its orders before it grows.
  for (const set of drawing.values()) {
    for (let card = ACE; card <= TEN; card++) {
      const hand = withCard(set.hand, card);
      const isBlackjack = set === empty && totalOf(hand) === 21;
      if (totalOf(hand) > 21 || isBlackjack) continue;
      const sets = dealerMustDraw(hand, hitsSoft17) ? drawing : standing;
      const key = set.key + KEY_STEPS[card]!;
      const known = sets.get(key);
      if (known) known.orders += set.orders;
      else sets.set(key, setWith(set, card));
    }
  }
  const standingSets = [...standing.values()];
  const byTotal = STANDING_TOTALS.map((total) => standingSets.filter(({ hand }) => totalOf(hand) === total));
  return { standing: byTotal, drawing, highSets, largest: standingSets.at(-1)!.size };
}

const listed = new Map<string, DealerSets>();

/** The sets hold no odds and never change, so every calculation can share them. */
export function dealerSets(upcard: Points, hitsSoft17: boolean): DealerSets {
  const name = `${upcard} ${hitsSoft17}`;
  if (!listed.has(name)) listed.set(name, listSets(upcard, hitsSoft17));
  return listed.get(name)!;
}
