import { pointsOf } from './cards.ts';
import type { BetRefusal, MoveRefusal } from './errors.ts';
import { type HandFacts, whyNotOnHand } from './hand-rules.ts';
import { BET_STEP, MAX_BET, MIN_BET } from './rules.ts';
import { type Game, type Move, MOVES, type Round } from './types.ts';

export const inRound = (game: Game): boolean => game.round !== null && game.round.phase !== 'over';

function factsOfActiveHand({ hands, active }: Round, chips: number): HandFacts {
  const { cards, bet } = hands[active]!;
  return {
    first: pointsOf(cards[0]!),
    second: pointsOf(cards[1]!),
    cardCount: cards.length,
    handCount: hands.length,
    canMatchBet: chips >= bet,
  };
}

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

  return whyNotOnHand(rules, factsOfActiveHand(round, chips), move);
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
