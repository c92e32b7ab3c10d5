import { STANDING_TOTALS, dealerMustDraw, dealerTree, type DealerTree } from './dealer-tree.ts';
import { ACE, TEN, totalOf, withCard, type PackedHand, type Points } from './hand.ts';
import { reshuffledChance, type Unseen } from './unseen.ts';
import type { Pacer } from './work.ts';

/** The chances of 17, 18, 19, 20, 21 and a bust. Blackjack is left out, so they may sum to less than 1. */
export type DealerTotals = readonly number[];

export const BUST = STANDING_TOTALS.length;

/** The dealer's odds with one upcard, for whatever `unseen` holds at the time of asking. */
export class Dealer {
  private readonly unseen: Unseen;
  private readonly pacer: Pacer;
  private readonly hitsSoft17: boolean;
  private readonly upcard: Points;
  private readonly tree: DealerTree;
  /** For each drawing set, the chance of drawing it in one given order and then one given card. */
  private readonly reach: Float64Array;
  /** For each kind of draw, how many unseen cards could make it. */
  private readonly cardsLeft: Float64Array;
  private readonly totalsByUnseen = new Map<number, DealerTotals>();
  private readonly reshuffledTotalsByHand = new Map<PackedHand, DealerTotals>();

  constructor(unseen: Unseen, upcard: Points, hitsSoft17: boolean, pacer: Pacer) {
    this.unseen = unseen;
    this.pacer = pacer;
    this.hitsSoft17 = hitsSoft17;
    this.upcard = upcard;
    this.tree = dealerTree(upcard, hitsSoft17);
    this.reach = new Float64Array(this.tree.sizeEnds.at(-1)!);
    this.cardsLeft = new Float64Array(this.tree.drawKinds.length);
  }

  noBlackjackChance(): number {
    if (this.upcard !== ACE && this.upcard !== TEN) return 1;
    return 1 - this.unseen.counts[ACE + TEN - this.upcard]! / this.unseen.size;
  }

  totals(): DealerTotals {
    let totals = this.totalsByUnseen.get(this.unseen.key);
    if (!totals) {
      totals = this.computeTotals();
      this.totalsByUnseen.set(this.unseen.key, totals);
    }
    return totals;
  }

  private computeTotals(): DealerTotals {
    this.pacer.spend(this.tree.parents.length);
    this.countCardsLeft();
    this.computeReach();
    const totals = this.standingChances();
    if (this.unseen.size < this.tree.sizeEnds.length) this.addReshuffledEndings(totals);
    let bust = this.noBlackjackChance();
    for (let outcome = 0; outcome < BUST; outcome++) bust -= totals[outcome]!;
    totals[BUST] = Math.max(0, bust);
    return totals;
  }

  private countCardsLeft(): void {
    const { drawKinds } = this.tree;
    for (let kind = 0; kind < drawKinds.length; kind++) {
      const { card, repeats } = drawKinds[kind]!;
      this.cardsLeft[kind] = this.unseen.counts[card]! - repeats;
    }
  }

  private computeReach(): void {
    const { parents, draws, sizeEnds } = this.tree;
    const { reach, cardsLeft } = this;
    const unseenSize = this.unseen.size;
    reach[0] = 1 / unseenSize;
    for (let size = 1, set = 1; size < sizeEnds.length; size++) {
      const perCard = size < unseenSize ? 1 / (unseenSize - size) : 0;
      for (const end = sizeEnds[size]!; set < end; set++) {
        reach[set] = reach[parents[set]!]! * cardsLeft[draws[set]!]! * perCard;
      }
    }
  }

  private standingChances(): number[] {
    const { parents, draws, orders, totalEnds } = this.tree;
    const { reach, cardsLeft } = this;
    const totals = [0, 0, 0, 0, 0, 0];
    for (let outcome = 0, set = reach.length; outcome < BUST; outcome++) {
      let chance = 0;
      for (const end = totalEnds[outcome]!; set < end; set++) {
        chance += reach[parents[set]!]! * cardsLeft[draws[set]!]! * orders[set]!;
      }
      totals[outcome] = chance;
    }
    return totals;
  }

  /** Adds the cases in which the dealer takes every unseen card and still has to draw. */
  private addReshuffledEndings(totals: number[]): void {
    const { parents, draws, orders, hands, sizeEnds } = this.tree;
    const { reach, cardsLeft } = this;
    const { size } = this.unseen;
    for (let set = sizeEnds[size - 1]!; set < sizeEnds[size]!; set++) {
      const chance = reach[parents[set]!]! * cardsLeft[draws[set]!]! * orders[set]!;
      if (chance > 0) addScaled(totals, this.reshuffledTotals(hands[set]!), chance);
    }
  }

  private reshuffledTotals(hand: PackedHand): DealerTotals {
    const known = this.reshuffledTotalsByHand.get(hand);
    if (known) return known;
    const totals = [0, 0, 0, 0, 0, 0];
    if (dealerMustDraw(hand, this.hitsSoft17)) {
      for (let card = ACE; card <= TEN; card++) {
        addScaled(totals, this.reshuffledTotals(withCard(hand, card)), reshuffledChance(card));
      }
    } else {
      totals[Math.min(totalOf(hand) - 17, BUST)] = 1;
    }
    this.reshuffledTotalsByHand.set(hand, totals);
    return totals;
  }
}

function addScaled(sums: number[], totals: DealerTotals, scale: number): void {
  totals.forEach((chance, outcome) => (sums[outcome]! += scale * chance));
}
