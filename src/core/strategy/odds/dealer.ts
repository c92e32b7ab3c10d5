import type { Rules } from '../../engine/rules.ts';
import { STANDING_TOTALS, dealerMustDraw, dealerSets, setKey, type DealerSets } from './dealer-sets.ts';
import {
  ACE,
  CARDS,
  PACKED_HANDS,
  TEN,
  handOf,
  totalOf,
  withCard,
  type PackedHand,
  type Points,
} from './hand.ts';
import { StandingChances } from './standing-chances.ts';
import { reshuffledChance, type Unseen } from './unseen.ts';
import type { Pacer } from './work.ts';

const factorial = (count: number): number => (count > 1 ? count * factorial(count - 1) : 1);

/** The dealer's odds with one upcard, for whatever `unseen` holds at the time of asking. */
export class Dealer {
  readonly upcard: Points;
  private readonly unseen: Unseen;
  private readonly hitsSoft17: boolean;
  private readonly peeks: boolean;
  private readonly sets: DealerSets;
  private readonly standing: StandingChances;
  private readonly reshuffledChances = new Map<number, number>();

  constructor(unseen: Unseen, upcard: Points, rules: Rules, pacer: Pacer) {
    this.unseen = unseen;
    this.hitsSoft17 = rules.dealerHitsSoft17;
    this.peeks = rules.holeCard;
    this.upcard = upcard;
    this.sets = dealerSets(upcard, this.hitsSoft17);
    this.standing = new StandingChances(this.sets, unseen, pacer);
  }

  noBlackjackChance(): number {
    if (this.upcard !== ACE && this.upcard !== TEN) return 1;
    const { counts, size } = this.unseen;
    const needed = ACE + TEN - this.upcard;
    return 1 - (size > 0 ? counts[needed]! / size : reshuffledChance(needed));
  }

  /** The chance that the player gets to move, because no peek has ended the round. */
  playChance(): number {
    return this.peeks ? this.noBlackjackChance() : 1;
  }

  /** The chance of a blackjack that shows only after the player has moved. */
  lateBlackjackChance(): number {
    return this.peeks ? 0 : 1 - this.noBlackjackChance();
  }

  /** The chance that the dealer stands on this total or more, without a blackjack. */
  reaches(total: number): number {
    if (total > 21) return 0;
    const chance = this.standing.atLeast(Math.max(17, total));
    return this.unseen.size < this.sets.largest ? chance + this.reachesAfterRunningOut(total) : chance;
  }

  /** The chances of 17, 18, 19, 20, 21 and a bust. Blackjack is left out, so they may sum to less than 1. */
  totals(): number[] {
    const reached = STANDING_TOTALS.map((total) => this.reaches(total));
    const standing = reached.map((chance, index) => chance - (reached[index + 1] ?? 0));
    return [...standing, Math.max(0, this.noBlackjackChance() - reached[0]!)];
  }

  /** The case in which the dealer takes every unseen card and still has to draw. */
  private reachesAfterRunningOut(total: number): number {
    const { counts, size } = this.unseen;
    // With no card left at all, the second comes from the discards too, and its 21 is a blackjack.
    if (size === 0)
      return this.reachesFromDiscards(handOf([this.upcard]), total) - this.lateBlackjackChance();
    const set = this.sets.drawing.get(setKey(counts));
    if (!set) return 0;
    const ways = counts.reduce((product, count) => product * factorial(count), set.orders);
    return (ways / factorial(size)) * this.reachesFromDiscards(set.hand, total);
  }

  private reachesFromDiscards(hand: PackedHand, total: number): number {
    if (!dealerMustDraw(hand, this.hitsSoft17)) return totalOf(hand) >= total && totalOf(hand) <= 21 ? 1 : 0;
    const key = total * PACKED_HANDS + hand;
    let chance = this.reshuffledChances.get(key);
    if (chance === undefined) {
      chance = CARDS.reduce(
        (sum, card) => sum + reshuffledChance(card) * this.reachesFromDiscards(withCard(hand, card), total),
        0,
      );
      this.reshuffledChances.set(key, chance);
    }
    return chance;
  }
}
