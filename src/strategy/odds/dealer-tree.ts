import { dealerDraws } from '../../engine/rules.ts';
import { ACE, TEN, handOf, isSoft, totalOf, withCard, type PackedHand, type Points } from './hand.ts';

/** The totals that the dealer can stand on. */
export const STANDING_TOTALS = [17, 18, 19, 20, 21] as const;

/**
 * Every set of cards that the dealer can add to one upcard without a bust or a blackjack, as parallel arrays.
 * All orders of a set are equally likely, so a set appears once: as a smaller set plus one card.
 * The sets that draw again come first, smallest first, and then those that stand, by total.
 */
export interface DealerTree {
  parents: Uint16Array;
  /** The draw that makes the set of its parent, as an index into `drawKinds`. */
  draws: Uint8Array;
  /** In how many orders the dealer can draw the set. */
  orders: Float64Array;
  hands: Uint8Array;
  /** Where the drawing sets of each size end. */
  sizeEnds: number[];
  /** Where the standing sets of each total end. */
  totalEnds: number[];
  drawKinds: DrawKind[];
}

/** Drawing a card when the dealer has drawn so many like it already. */
interface DrawKind {
  card: Points;
  repeats: number;
}

interface CardSet extends DrawKind {
  /** Four bits for the count of each card. */
  key: number;
  parent: number;
  orders: number;
  hand: PackedHand;
}

export const dealerMustDraw = (hand: PackedHand, dealerHitsSoft17: boolean): boolean =>
  dealerDraws({ dealerHitsSoft17 }, totalOf(hand), isSoft(hand));

/** The sets that one more card makes of those from `start` on. */
function extend(drawing: readonly CardSet[], start: number): CardSet[] {
  const sets = new Map<number, CardSet>();
  for (let parent = start; parent < drawing.length; parent++) {
    const { key, hand: parentHand, orders } = drawing[parent]!;
    for (let card = ACE, step = 1; card <= TEN; card++, step *= 16) {
      const hand = withCard(parentHand, card);
      const isBlackjack = parent === 0 && totalOf(hand) === 21;
      if (totalOf(hand) > 21 || isBlackjack) continue;
      const known = sets.get(key + step);
      const repeats = Math.floor(key / step) % 16;
      if (known) known.orders += orders;
      else sets.set(key + step, { key: key + step, parent, card, repeats, orders, hand });
    }
  }
  return [...sets.values()];
}

function indexDraws(sets: readonly CardSet[]): Pick<DealerTree, 'draws' | 'drawKinds'> {
  const drawKinds: DrawKind[] = [];
  const indexes = Array.from({ length: TEN + 1 }, (): number[] => []);
  const draws = sets.map(
    ({ card, repeats }) => (indexes[card]![repeats] ??= drawKinds.push({ card, repeats }) - 1),
  );
  return { draws: new Uint8Array(draws), drawKinds };
}

function buildTree(upcard: Points, hitsSoft17: boolean): DealerTree {
  const drawing: CardSet[] = [{ key: 0, parent: 0, card: 0, repeats: 0, orders: 1, hand: handOf([upcard]) }];
  const standing = STANDING_TOTALS.map((): CardSet[] => []);
  const sizeEnds: number[] = [];
  for (let start = 0; start < drawing.length; start = sizeEnds.at(-1)!) {
    sizeEnds.push(drawing.length);
    for (const set of extend(drawing, start)) {
      (dealerMustDraw(set.hand, hitsSoft17) ? drawing : standing[totalOf(set.hand) - 17]!).push(set);
    }
  }
  const sets = [...drawing];
  const totalEnds = standing.map((group) => sets.push(...group));
  return {
    parents: new Uint16Array(sets.map((set) => set.parent)),
    ...indexDraws(sets),
    orders: new Float64Array(sets.map((set) => set.orders)),
    hands: new Uint8Array(sets.map((set) => set.hand)),
    sizeEnds,
    totalEnds,
  };
}

const trees = new Map<string, DealerTree>();

/** A tree holds no odds and never changes, so every calculation can share it. */
export function dealerTree(upcard: Points, hitsSoft17: boolean): DealerTree {
  const name = `${upcard} ${hitsSoft17}`;
  if (!trees.has(name)) trees.set(name, buildTree(upcard, hitsSoft17));
  return trees.get(name)!;
}
