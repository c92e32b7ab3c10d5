import type { Rules } from '../../engine/rules.ts';
import type { ChartCode, Work } from '../types.ts';
import { BUST, Dealer } from './dealer.ts';
import {
  ACE,
  PACKED_HANDS,
  TEN,
  highestSafeCard,
  totalOf,
  withCard,
  type PackedHand,
  type Points,
} from './hand.ts';
import { Unseen } from './unseen.ts';
import { Pacer } from './work.ts';

/** What valuing one hand costs besides the dealer's odds, in the pacer's units. */
const EFFORT_PER_HAND = 300;

/** The chart's code for a hand's total. */
export type ChartColumn = (hand: PackedHand) => ChartCode;

/**
 * Values hands against one upcard, playing on by a chart or, without one, as well as possible.
 * The cards of the hand that is asked about must already be out of `unseen`.
 *
 * Every value counts a dealer's blackjack as 0. Such values add up over draws as if there were no peek,
 * and dividing by the chance of no blackjack at the very end allows for it exactly.
 */
export class Solver {
  readonly rules: Rules;
  readonly chart: ChartColumn | undefined;
  readonly unseen: Unseen;
  readonly dealer: Dealer;
  private readonly pacer = new Pacer();
  private readonly playOnValues = new Map<number, number>();

  constructor(rules: Rules, unseen: readonly number[], upcard: Points, chart?: ChartColumn) {
    this.rules = rules;
    this.chart = chart;
    this.unseen = new Unseen(unseen);
    this.dealer = new Dealer(this.unseen, upcard, rules.dealerHitsSoft17, this.pacer);
  }

  stand(hand: PackedHand): number {
    const dealerTotals = this.dealer.totals();
    const total = totalOf(hand);
    let value = dealerTotals[BUST]!;
    for (let outcome = 0; outcome < BUST; outcome++) {
      value += Math.sign(total - 17 - outcome) * dealerTotals[outcome]!;
    }
    return value;
  }

  *hit(hand: PackedHand): Work<number> {
    const { unseen } = this;
    let value = -this.bustChance(hand);
    for (let card = highestSafeCard(hand); card >= ACE; card--) {
      const chance = unseen.chanceOf(card);
      if (chance === 0) continue;
      const next = withCard(hand, card);
      unseen.draw(card);
      // Most hands have been met before, and looking first saves starting a generator.
      value += chance * (this.playOnValues.get(this.keyOf(next)) ?? (yield* this.playOn(next)));
      unseen.putBack(card);
    }
    return value;
  }

  double(hand: PackedHand): number {
    const { unseen } = this;
    let value = -this.bustChance(hand);
    for (let card = highestSafeCard(hand); card >= ACE; card--) {
      const chance = unseen.chanceOf(card);
      if (chance === 0) continue;
      unseen.draw(card);
      value += chance * this.stand(withCard(hand, card));
      unseen.putBack(card);
    }
    return 2 * value;
  }

  /** The value of a hand that may only hit or stand from here on. */
  *playOn(hand: PackedHand): Work<number> {
    let value: number;
    if (totalOf(hand) === 21) {
      value = this.stand(hand);
    } else if (this.chart) {
      value = hitsWithoutOptions(this.chart(hand)) ? yield* this.hit(hand) : this.stand(hand);
    } else {
      value = this.stand(hand);
      const hitAtBest = this.dealer.noBlackjackChance() - 2 * this.bustChance(hand);
      if (hitAtBest > value) value = Math.max(value, yield* this.hit(hand));
    }
    this.playOnValues.set(this.keyOf(hand), value);
    this.pacer.spend(EFFORT_PER_HAND);
    if (this.pacer.shouldPause()) yield;
    return value;
  }

  /** The chance that the next card busts the hand and the dealer has no blackjack. */
  bustChance(hand: PackedHand): number {
    const { unseen } = this;
    let bust = 0;
    for (let card = highestSafeCard(hand) + 1; card <= TEN; card++) {
      const chance = unseen.chanceOf(card);
      if (chance === 0) continue;
      unseen.draw(card);
      bust += chance * this.dealer.noBlackjackChance();
      unseen.putBack(card);
    }
    return bust;
  }

  private keyOf(hand: PackedHand): number {
    return this.unseen.key * PACKED_HANDS + hand;
  }
}

const hitsWithoutOptions = (code: ChartCode): boolean => code === 'H' || code === 'Dh' || code === 'Rh';
