import type { Rules } from '../../engine/rules.ts';
import type { ChartCode, Work } from '../types.ts';
import { Dealer } from './dealer.ts';
import {
  ACE,
  highestSafeCard,
  PACKED_HANDS,
  type PackedHand,
  type Points,
  TEN,
  totalOf,
  withCard,
} from './hand.ts';
import { Unseen } from './unseen.ts';
import { Pacer } from './work.ts';

/** What searching from one hand costs besides the dealer's odds, in the pacer's units. */
const EFFORT_PER_HAND = 500;

/** The hands valued so far, for whatever `unseen` holds at the time of asking. */
export class KnownValues {
  private readonly unseen: Unseen;
  /** Two levels of small keys are much faster than one key of over 31 bits. */
  private readonly byHighKey = new Map<number, Map<number, number>>();

  constructor(unseen: Unseen) {
    this.unseen = unseen;
  }

  get(hand: PackedHand): number | undefined {
    return this.byHighKey.get(this.unseen.highKey)?.get(this.innerKey(hand));
  }

  /** Returns the value. */
  add(hand: PackedHand, value: number): number {
    const { highKey } = this.unseen;
    let values = this.byHighKey.get(highKey);
    if (!values) this.byHighKey.set(highKey, (values = new Map()));
    values.set(this.innerKey(hand), value);
    return value;
  }

  private innerKey(hand: PackedHand): number {
    return this.unseen.lowKey * PACKED_HANDS + hand;
  }
}

/** The chart's code for a hand's total. */
export type ChartColumn = (hand: PackedHand) => ChartCode;

/**
 * Values hands against one upcard, playing on by a chart or, without one, as well as possible.
 * The cards of the hand that is asked about must already be out of `unseen`.
 *
 * Every value counts a round that the peek ends as 0. Such values add up over draws as if there were no peek,
 * and dividing by the dealer's `playChance` at the very end allows for it exactly. Without a hole card nothing
 * ends early, and a blackjack is one more way to lose.
 */
export class Solver {
  readonly rules: Rules;
  readonly chart: ChartColumn | undefined;
  readonly unseen: Unseen;
  readonly dealer: Dealer;
  private readonly pacer = new Pacer();
  private readonly known: KnownValues;

  constructor(rules: Rules, unseen: readonly number[], upcard: Points, chart?: ChartColumn) {
    this.rules = rules;
    this.chart = chart;
    this.unseen = new Unseen(unseen, rules.holeCard);
    this.known = new KnownValues(this.unseen);
    this.dealer = new Dealer(this.unseen, upcard, rules, this.pacer);
  }

  stand(hand: PackedHand): number {
    const { dealer } = this;
    const total = totalOf(hand);
    const losing = dealer.reaches(total + 1);
    const notWinning = total < 17 ? losing : dealer.reaches(total);
    const winning = dealer.noBlackjackChance() - notWinning;
    return winning - losing - dealer.lateBlackjackChance();
  }

  *hit(hand: PackedHand): Work<number> {
    const { unseen } = this;
    let value = -this.bustChance(hand);
    for (let card = highestSafeCard(hand); card >= ACE; card--) {
      const chance = unseen.chanceOf(card);
      if (chance === 0) continue;
      const next = withCard(hand, card);
      unseen.draw(card);
      // As `playOn`, but most hands need no search, and a generator is slow to start.
      value += chance * (this.valueWithoutSearch(next) ?? (yield* this.search(next)));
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
    return this.valueWithoutSearch(hand) ?? (yield* this.search(hand));
  }

  /** The chance that the hand is played and the next card busts it. */
  bustChance(hand: PackedHand): number {
    const { unseen } = this;
    let bust = 0;
    for (let card = highestSafeCard(hand) + 1; card <= TEN; card++) {
      const chance = unseen.chanceOf(card);
      if (chance === 0) continue;
      unseen.draw(card);
      bust += chance * this.dealer.playChance();
      unseen.putBack(card);
    }
    return bust;
  }

  /** For a hand that has been met before or has to stand. */
  private valueWithoutSearch(hand: PackedHand): number | undefined {
    const known = this.known.get(hand);
    if (known !== undefined) return known;
    const mayHit = totalOf(hand) < 21 && (!this.chart || hitsWithoutOptions(this.chart(hand)));
    return mayHit ? undefined : this.known.add(hand, this.stand(hand));
  }

  private *search(hand: PackedHand): Work<number> {
    // A chart has chosen to hit already.
    let value = this.chart ? -Infinity : this.stand(hand);
    if (this.chart || this.hitAtBest(hand) > value) value = Math.max(value, yield* this.hit(hand));
    this.pacer.spend(EFFORT_PER_HAND);
    if (this.pacer.shouldPause()) yield;
    return this.known.add(hand, value);
  }

  /** What a hit would be worth if every safe card won. */
  private hitAtBest(hand: PackedHand): number {
    return this.dealer.playChance() - 2 * this.bustChance(hand);
  }
}

const hitsWithoutOptions = (code: ChartCode): boolean => code === 'H' || code === 'Dh' || code === 'Rh';
