import { type Card, handValue, isTwoCard21 } from './cards.ts';
import { pay, PERSON } from './purses.ts';
import { blackjackWinnings, dealerDraws, type Rules } from './rules.ts';
import { isSpent } from './shoe.ts';
import { isBlackjack } from './spots.ts';
import { dealToDealer, replaceShoe, type Step } from './step.ts';
import type { Hand, Outcome, Round } from './types.ts';

export function profit(rules: Rules, bet: number, outcome: Outcome): number {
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

/** Returns a stake to its player, with its profit or less its loss. */
function payOut(step: Step, round: Round, player: number, stake: number, net: number): void {
  pay(step.game, player, stake + net);
  if (player === PERSON) round.net += net;
}

export function settleHand(step: Step, round: Round, spot: number, index: number, outcome: Outcome): void {
  const { player, hands } = round.spots[spot]!;
  const hand = hands[index]!;
  hand.outcome = outcome;
  hand.net = profit(step.game.rules, hand.bet, outcome);
  payOut(step, round, player, hand.bet, hand.net);
  step.events.push({ type: 'handSettled', spot, hand: index, outcome, net: hand.net });
}

/** Settles every side bet that is waiting, by the dealer's face-up cards. */
export function settleInsurance(step: Step, round: Round): void {
  round.spots.forEach((spot, index) => {
    if (spot.insurance?.net !== null) return;
    const { bet } = spot.insurance;
    const net = isTwoCard21(round.dealer) ? 2 * bet : -bet;
    spot.insurance = { bet, net };
    payOut(step, round, spot.player, bet, net);
    step.events.push({ type: 'insuranceSettled', spot: index, net });
  });
}

export function compare(hand: Hand, dealerCards: readonly Card[]): Outcome {
  if (isTwoCard21(dealerCards)) return isBlackjack(hand) ? 'tie' : 'loss';
  if (isBlackjack(hand)) return 'blackjack';
  const player = handValue(hand.cards).total;
  const dealer = handValue(dealerCards).total;
  if (dealer > 21 || player > dealer) return 'win';
  return player === dealer ? 'tie' : 'loss';
}

const isWaiting = (hand: Hand): boolean => hand.outcome === null;
const needsDealersTotal = (hand: Hand): boolean => isWaiting(hand) && !isBlackjack(hand);

/** A hole card is always shown. Without one, the second card is dealt only if it can still decide something. */
function showSecondCard(step: Step, round: Round): void {
  if (round.hole) {
    step.events.push({ type: 'holeCardRevealed', id: round.dealerIds[1]!, card: round.hole });
    round.dealer = [round.dealer[0]!, round.hole];
    round.hole = null;
  } else if (round.spots.some((spot) => spot.insurance || spot.hands.some(isWaiting))) {
    dealToDealer(step, round);
  }
}

/** The dealer's turn, the payouts, and a new shoe if one is due. */
export function finishRound(step: Step, round: Round): void {
  const { game, events } = step;
  showSecondCard(step, round);
  settleInsurance(step, round);

  const mustFinish = round.spots.some((spot) => spot.hands.some(needsDealersTotal));
  while (mustFinish) {
    const { total, soft } = handValue(round.dealer);
    if (!dealerDraws(game.rules, total, soft)) break;
    dealToDealer(step, round);
  }
  round.spots.forEach(({ hands }, spot) => {
    hands.forEach((hand, index) => {
      if (isWaiting(hand)) settleHand(step, round, spot, index, compare(hand, round.dealer));
    });
  });

  round.phase = 'over';
  events.push({ type: 'roundEnded', net: round.net });
  // Shuffling now and not at the next deal fixes the new order before the next bet.
  if (isSpent(game.shoe, game.rules)) replaceShoe(step);
}
