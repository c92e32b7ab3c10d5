import { handValue, isTwoCard21, pointsOf } from './cards.ts';
import { whyNot } from './legal.ts';
import { pay, purseOf } from './purses.ts';
import { finishRound, settleHand, settleInsurance } from './settle.ts';
import { handInPlay, isBlackjack, newSpot, splitHand, spotInPlay } from './spots.ts';
import { dealToDealer, dealToHand, type Step } from './step.ts';
import type { Game, Round, RoundMove, Spot, SpotBet } from './types.ts';

const hasBlackjack = (spot: Spot): boolean => isBlackjack(spot.hands[0]!);

export function startRound(step: Step, bets: readonly SpotBet[]): void {
  const { game } = step;
  const round: Round = {
    phase: 'playing',
    spots: bets.map(newSpot),
    turn: 0,
    active: 0,
    dealer: [],
    hole: null,
    dealerIds: [],
    cardsDealt: 0,
    net: 0,
  };
  const chipsBefore = game.chips;
  game.round = round;
  for (const { player, bet } of bets) pay(game, player, -bet);
  const spots = bets.map(({ player, bet, seat }) => ({ player, bet, seat }));
  step.events.push({ type: 'roundStarted', bet: chipsBefore - game.chips, spots });

  for (let spot = 0; spot < bets.length; spot++) dealToHand(step, round, spot, 0);
  dealToDealer(step, round);
  for (let spot = 0; spot < bets.length; spot++) dealToHand(step, round, spot, 0);
  if (game.rules.holeCard) dealToDealer(step, round, 'down');

  if (game.rules.insurance && pointsOf(round.dealer[0]!) === 1) offerInsurance(step, round, 0);
  else startPlay(step, round);
}

/** To the next spot, from `first` on, whose player has the chips for it. */
function offerInsurance(step: Step, round: Round, first: number): void {
  const spot = round.spots.findIndex(
    ({ player, bet }, index) => index >= first && purseOf(step.game, player) >= bet / 2,
  );
  round.phase = spot < 0 ? 'playing' : 'insurance';
  if (spot < 0) return startPlay(step, round);
  round.turn = spot;
  step.events.push({ type: 'insuranceOffered', spot });
}

/** The peek, the blackjacks that can be paid already, and the first turn. */
function startPlay(step: Step, round: Round): void {
  const upcard = round.dealer[0]!;
  const mayMakeBlackjack = pointsOf(upcard) === 1 || pointsOf(upcard) === 10;
  if (mayMakeBlackjack && round.hole) {
    const blackjack = isTwoCard21([upcard, round.hole]);
    step.events.push({ type: 'dealerPeeked', blackjack });
    if (blackjack) return finishRound(step, round);
    settleInsurance(step, round);
  }
  if (round.hole && round.spots.every(hasBlackjack)) return finishRound(step, round);
  if (round.hole || !mayMakeBlackjack) {
    for (let spot = 0; spot < round.spots.length; spot++)
      if (hasBlackjack(round.spots[spot]!)) settleHand(step, round, spot, 0, 'blackjack');
  }
  startSpot(step, round, 0);
}

/** The next spot, from `first` on, that has a hand to play. After the last, the dealer. */
function startSpot(step: Step, round: Round, first: number): void {
  let spot = first;
  while (spot < round.spots.length && hasBlackjack(round.spots[spot]!)) spot++;
  if (spot === round.spots.length) return finishRound(step, round);
  round.turn = spot;
  startHand(step, round, 0);
}

function startHand(step: Step, round: Round, hand: number): void {
  round.active = hand;
  step.events.push({ type: 'turnStarted', spot: round.turn, hand });
  if (handInPlay(round).cards.length === 1) takeCard(step, round);
}

function endHand(step: Step, round: Round): void {
  if (round.active + 1 < spotInPlay(round).hands.length) startHand(step, round, round.active + 1);
  else startSpot(step, round, round.turn + 1);
}

function stand(step: Step, round: Round): void {
  step.events.push({ type: 'handStood', spot: round.turn, hand: round.active });
  endHand(step, round);
}

/** A split ace takes no more cards, so its one choice is whether to split again. */
const canOnlyStand = (game: Game): boolean => whyNot(game, 'hit') !== null && whyNot(game, 'split') !== null;

/** Deals to the hand in play, and moves on if that leaves it nothing to decide. */
function takeCard(step: Step, round: Round): void {
  dealToHand(step, round, round.turn, round.active);
  const hand = handInPlay(round);
  const { total } = handValue(hand.cards);
  if (total > 21) {
    settleHand(step, round, round.turn, round.active, 'bust');
    endHand(step, round);
  } else if (total === 21 || hand.doubled || (hand.wasSplit && canOnlyStand(step.game))) {
    stand(step, round);
  }
}

/** Makes a move that is known to be legal. */
export function makeMove(step: Step, round: Round, move: RoundMove): void {
  const { turn, active } = round;
  const spot = spotInPlay(round);
  const hand = handInPlay(round);
  switch (move) {
    case 'insure':
    case 'decline': {
      const bet = move === 'insure' ? spot.bet / 2 : 0;
      if (bet > 0) spot.insurance = { bet, net: null };
      pay(step.game, spot.player, -bet);
      step.events.push({ type: 'insuranceAnswered', spot: turn, bet });
      return offerInsurance(step, round, turn + 1);
    }
    case 'hit':
      return takeCard(step, round);
    case 'stand':
      return stand(step, round);
    case 'double':
      pay(step.game, spot.player, -hand.bet);
      hand.bet *= 2;
      hand.doubled = true;
      step.events.push({ type: 'handDoubled', spot: turn, hand: active });
      return takeCard(step, round);
    case 'split':
      pay(step.game, spot.player, -hand.bet);
      spot.hands.splice(active, 1, ...splitHand(hand));
      step.events.push({ type: 'handSplit', spot: turn, hand: active });
      return takeCard(step, round);
    case 'surrender':
      settleHand(step, round, turn, active, 'surrender');
      return endHand(step, round);
  }
}
