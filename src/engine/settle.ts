import { handValue, isTwoCard21 } from './cards.ts';
import { blackjackWinnings, dealerDraws, GOAL_CHIPS, MIN_BET, type Rules } from './rules.ts';
import { isSpent } from './shoe.ts';
import { dealToDealer, replaceShoe, type Step } from './step.ts';
import type { Hand, Outcome, Round } from './types.ts';

function profit(rules: Rules, bet: number, outcome: Outcome): number {
  switch (outcome) {
    case 'blackjack':
      return blackjackWinnings(rules, bet);
    case 'win':
      return bet;
    case 'tie':
      return 0;
    case 'surrender':
      return -bet / 2;
    case 'loss':
    case 'bust':
      return -bet;
  }
}

export function settleHand(step: Step, round: Round, index: number, outcome: Outcome): void {
  const hand = round.hands[index]!;
  hand.outcome = outcome;
  hand.net = profit(step.game.rules, hand.bet, outcome);
  round.net += hand.net;
  step.game.chips += hand.bet + hand.net;
  step.events.push({ type: 'handSettled', hand: index, outcome, net: hand.net });
}

export function settleInsurance(step: Step, round: Round): void {
  if (round.insurance === 0) return;
  const net = isTwoCard21(round.dealer) ? 2 * round.insurance : -round.insurance;
  round.net += net;
  step.game.chips += round.insurance + net;
  step.events.push({ type: 'insuranceSettled', net });
}

export const hasBlackjack = (hands: readonly Hand[]): boolean =>
  hands.length === 1 && isTwoCard21(hands[0]!.cards);

/** Insuring a blackjack at 3 to 2 wins the bet whatever the dealer holds. */
export const isEvenMoney = (rules: Rules, hands: readonly Hand[]): boolean =>
  hasBlackjack(hands) && rules.blackjackPays === '3:2';

function compare(round: Round, hand: Hand): Outcome {
  if (isTwoCard21(round.dealer)) return hasBlackjack(round.hands) ? 'tie' : 'loss';
  if (hasBlackjack(round.hands)) return 'blackjack';
  const player = handValue(hand.cards).total;
  const dealer = handValue(round.dealer).total;
  if (dealer > 21 || player > dealer) return 'win';
  return player === dealer ? 'tie' : 'loss';
}

/** The dealer's turn, the payouts, and whatever follows for the run and the shoe. */
export function finishRound(step: Step, round: Round): void {
  const { game, events } = step;
  events.push({ type: 'holeCardRevealed', id: round.dealerIds[1]!, card: round.dealer[1]! });
  if (isTwoCard21(round.dealer)) settleInsurance(step, round);

  const someoneWaits = !hasBlackjack(round.hands) && round.hands.some((hand) => hand.outcome === null);
  while (someoneWaits) {
    const { total, soft } = handValue(round.dealer);
    if (!dealerDraws(game.rules, total, soft)) break;
    dealToDealer(step, round);
  }
  round.hands.forEach((hand, index) => {
    if (hand.outcome === null) settleHand(step, round, index, compare(round, hand));
  });

  round.phase = 'over';
  events.push({ type: 'roundEnded', net: round.net });
  // Shuffling now and not at the next deal fixes the new order before the next bet.
  if (isSpent(game.shoe, game.rules.decks)) replaceShoe(step);
  if (game.chips >= GOAL_CHIPS && !game.runWon) {
    game.runWon = true;
    events.push({ type: 'runWon' });
  }
  if (game.chips < MIN_BET) events.push({ type: 'runLost' });
}
