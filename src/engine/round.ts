import { type Card, handValue, isTwoCard21, pointsOf } from './cards.ts';
import { whyNot } from './legal.ts';
import { finishRound, hasBlackjack, settleHand, settleInsurance } from './settle.ts';
import { dealToDealer, dealToHand, type Step } from './step.ts';
import type { Game, Hand, Round, RoundMove } from './types.ts';

export const newHand = (bet: number, cards: readonly Card[] = [], ids: readonly number[] = []): Hand => ({
  cards,
  ids,
  bet,
  doubled: false,
  outcome: null,
  net: 0,
});

/** The two hands that a pair becomes. */
export const splitHand = ({ bet, cards, ids }: Hand): Hand[] =>
  [0, 1].map((index) => newHand(bet, [cards[index]!], [ids[index]!]));

export function startRound(step: Step, bet: number): void {
  const { game } = step;
  const round: Round = {
    phase: 'playing',
    bet,
    hands: [newHand(bet)],
    active: 0,
    dealer: [],
    dealerIds: [],
    cardsDealt: 0,
    insurance: 0,
    net: 0,
  };
  game.round = round;
  game.chips -= bet;
  step.events.push({ type: 'roundStarted', bet });
  for (let pass = 0; pass < 2; pass++) {
    dealToHand(step, round, 0);
    dealToDealer(step, round);
  }
  if (game.rules.insurance && pointsOf(round.dealer[0]!) === 1 && game.chips >= bet / 2) {
    round.phase = 'insurance';
    step.events.push({ type: 'insuranceOffered' });
  } else peek(step, round);
}

function peek(step: Step, round: Round): void {
  const upcard = pointsOf(round.dealer[0]!);
  const blackjack = isTwoCard21(round.dealer);
  if (upcard === 1 || upcard === 10) step.events.push({ type: 'dealerPeeked', blackjack });
  if (!blackjack) settleInsurance(step, round);
  if (blackjack || hasBlackjack(round.hands)) finishRound(step, round);
  else startTurn(step, round, 0);
}

function startTurn(step: Step, round: Round, index: number): void {
  round.active = index;
  step.events.push({ type: 'turnStarted', hand: index });
  if (round.hands[index]!.cards.length === 1) takeCard(step, round);
}

function endTurn(step: Step, round: Round): void {
  if (round.active + 1 < round.hands.length) startTurn(step, round, round.active + 1);
  else finishRound(step, round);
}

function stand(step: Step, round: Round): void {
  step.events.push({ type: 'handStood', hand: round.active });
  endTurn(step, round);
}

/** A split ace takes no more cards, so its one choice is whether to split again. */
const canOnlyStand = (game: Game): boolean => whyNot(game, 'hit') !== null && whyNot(game, 'split') !== null;

/** Deals to the hand in play, and moves on if that leaves it nothing to decide. */
function takeCard(step: Step, round: Round): void {
  dealToHand(step, round, round.active);
  const hand = round.hands[round.active]!;
  const { total } = handValue(hand.cards);
  if (total > 21) {
    settleHand(step, round, round.active, 'bust');
    endTurn(step, round);
  } else if (total === 21 || hand.doubled || (round.hands.length > 1 && canOnlyStand(step.game))) {
    stand(step, round);
  }
}

/** Makes a move that is known to be legal. */
export function makeMove(step: Step, round: Round, move: RoundMove): void {
  const { game, events } = step;
  const hand = round.hands[round.active]!;
  switch (move) {
    case 'insure':
    case 'decline':
      round.insurance = move === 'insure' ? round.bet / 2 : 0;
      round.phase = 'playing';
      game.chips -= round.insurance;
      events.push({ type: 'insuranceAnswered', bet: round.insurance });
      return peek(step, round);
    case 'hit':
      return takeCard(step, round);
    case 'stand':
      return stand(step, round);
    case 'double':
      game.chips -= hand.bet;
      hand.bet *= 2;
      hand.doubled = true;
      events.push({ type: 'handDoubled', hand: round.active });
      return takeCard(step, round);
    case 'split':
      game.chips -= hand.bet;
      round.hands.splice(round.active, 1, ...splitHand(hand));
      events.push({ type: 'handSplit', hand: round.active });
      return takeCard(step, round);
    case 'surrender':
      settleHand(step, round, round.active, 'surrender');
      return finishRound(step, round);
  }
}
