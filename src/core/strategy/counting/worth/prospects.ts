import { blackjackWinnings, type Rules } from '../../../engine/rules.ts';
import { sum } from '../../../sum.ts';
import { dealerMustDraw } from '../../odds/dealer-sets.ts';
import {
  ACE,
  CARDS,
  handOf,
  isBlackjack,
  type PackedHand,
  type Points,
  TEN,
  totalOf,
  withCard,
} from '../../odds/hand.ts';
import { optionsFor } from '../../odds/options.ts';
import { reshuffledChance } from '../../odds/unseen.ts';

/** A position's value after each next card, by its points. */
export type ByCard = Float64Array;

export const average = (values: ByCard): number =>
  sum(CARDS, (card) => reshuffledChance(card) * values[card]!);

export const byCard = (valueOf: (card: Points) => number): ByCard =>
  Float64Array.of(0, ...CARDS.map(valueOf));

/** For a function of two numbers under 64. */
function remembered(
  valueOf: (a: number, b: number, card: Points) => number,
): (a: number, b?: number) => ByCard {
  const known = Array<ByCard | undefined>(64 * 64);
  return (a, b = 0) => (known[64 * a + b] ??= byCard((card) => valueOf(a, b, card)));
}

/**
 * About what a round against one upcard is worth, in bets, after each card that could come next. The deck is endless
 * and nothing is split twice. An error here can make `Luck` less useful, but never biased.
 */
export class Prospects {
  /** The card that gives the dealer a blackjack, or 0. */
  readonly blackjackCard: Points;
  private readonly rules: Rules;
  private readonly upcard: Points;

  constructor(rules: Rules, upcard: Points) {
    this.rules = rules;
    this.upcard = upcard;
    this.blackjackCard = upcard === ACE || upcard === TEN ? ACE + TEN - upcard : 0;
  }

  /** For a total that stands, once the dealer is known to have no blackjack. */
  readonly dealerDraws = remembered((total, dealer, card): number => {
    const hand = withCard(dealer, card);
    if (dealerMustDraw(hand, this.rules.dealerHitsSoft17)) return average(this.dealerDraws(total, hand));
    return totalOf(hand) > 21 ? 1 : Math.sign(total - totalOf(hand));
  });

  readonly dealersSecond = remembered((total, _, card): number =>
    card === this.blackjackCard ? -1 : this.dealerDraws(total, handOf([this.upcard]))[card]!,
  );

  readonly hit = remembered((hand, _, card): number => this.playOn(withCard(hand, card)));

  readonly double = remembered((hand, _, card): number => 2 * this.stand(withCard(hand, card)));

  /** With a hole card, given that the peek finds no blackjack. `hands` is above 1 after a split. */
  readonly secondCard = remembered((first, hands, card): number => {
    const cards = [first, card];
    if (hands === 1 && isBlackjack(cards))
      return blackjackWinnings(this.rules, 1) * (this.rules.holeCard ? 1 : 1 - this.blackjackChance());
    const hand = handOf(cards);
    const options = optionsFor(this.rules, cards, this.upcard, hands);
    return Math.max(
      options.hit ? this.playOn(hand) : this.stand(hand),
      options.double ? average(this.double(hand)) : -Infinity,
      options.splitLimit > 1 && hands === 1 ? 2 * average(this.secondCard(first, 2)) : -Infinity,
      options.surrender ? -0.5 : -Infinity,
    );
  });

  /** The player's second card, before any peek. */
  readonly opening = remembered((first, _, card): number => {
    const ended = this.rules.holeCard ? this.blackjackChance() : 0;
    return (1 - ended) * this.secondCard(first, 1)[card]! - (isBlackjack([first, card]) ? 0 : ended);
  });

  private blackjackChance(): number {
    return this.blackjackCard && reshuffledChance(this.blackjackCard);
  }

  private stand(hand: PackedHand): number {
    if (totalOf(hand) > 21) return -1;
    const ruledOut = this.rules.holeCard ? this.blackjackChance() : 0;
    return (average(this.dealersSecond(totalOf(hand))) + ruledOut) / (1 - ruledOut);
  }

  private playOn(hand: PackedHand): number {
    return Math.max(this.stand(hand), totalOf(hand) < 21 ? average(this.hit(hand)) : -Infinity);
  }
}
