import { handValue, isPair, pointsOf } from './cards.ts';
import type { BetRefusal, MoveRefusal } from './errors.ts';
import { BET_STEP, MAX_BET, mayDoubleOn, MIN_BET } from './rules.ts';
import { type Game, type Hand, type Move, MOVES } from './types.ts';

export const inRound = (game: Game): boolean => game.round !== null && game.round.phase !== 'over';

export const isSplitAce = (hand: Hand, hands: readonly Hand[]): boolean =>
  hands.length > 1 && pointsOf(hand.cards[0]!) === 1;

/** Why the move can't be made now, or null if it can. */
export function whyNot({ rules, chips, round }: Game, move: Move): MoveRefusal | null {
  if (round === null || round.phase === 'over') {
    if (chips < MIN_BET) return 'out-of-chips';
    return move === 'deal' ? null : 'no-round';
  }
  if (move === 'deal') return 'round-in-progress';
  const aboutInsurance = move === 'insure' || move === 'decline';
  if (round.phase === 'insurance') return aboutInsurance ? null : 'insurance-first';
  if (aboutInsurance) return 'no-insurance-offer';

  const { hands } = round;
  const hand = hands[round.active]!;
  switch (move) {
    case 'stand':
      return null;
    case 'hit':
      return isSplitAce(hand, hands) ? 'split-aces' : null;
    case 'double': {
      if (isSplitAce(hand, hands)) return 'split-aces';
      if (hand.cards.length !== 2) return 'needs-two-cards';
      if (hands.length > 1 && !rules.doubleAfterSplit) return 'no-double-after-split';
      const { total, soft } = handValue(hand.cards);
      if (!mayDoubleOn(rules, total, soft)) return 'double-total';
      return chips < hand.bet ? 'not-enough-chips' : null;
    }
    case 'split':
      if (!isPair(hand.cards)) return 'not-a-pair';
      if (isSplitAce(hand, hands) && !rules.resplitAces) return 'split-aces';
      if (hands.length >= rules.maxHands) return 'hand-limit';
      return chips < hand.bet ? 'not-enough-chips' : null;
    case 'surrender':
      if (!rules.surrender) return 'no-surrender';
      return hands.length > 1 || hand.cards.length > 2 ? 'surrender-too-late' : null;
  }
}

export const legalMoves = (game: Game): Move[] => MOVES.filter((move) => whyNot(game, move) === null);

export function whyNotBet(chips: number, bet: number | undefined): BetRefusal | null {
  if (typeof bet !== 'number' || Number.isNaN(bet)) return 'bet-missing';
  if (bet < MIN_BET) return 'bet-too-small';
  if (bet > MAX_BET) return 'bet-too-large';
  if (bet % BET_STEP !== 0) return 'bet-step';
  return bet > chips ? 'bet-over-balance' : null;
}

export const largestBet = (chips: number): number => Math.min(MAX_BET, chips - (chips % BET_STEP));
