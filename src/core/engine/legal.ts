import { pointsOf } from './cards.ts';
import type { BetRefusal, MoveRefusal } from './errors.ts';
import { type HandFacts, whyNotOnHand } from './hand-rules.ts';
import { purseOf, pursesOf } from './purses.ts';
import { BET_STEP, MAX_BET, MIN_BET, mostSpots } from './rules.ts';
import { isRunLost } from './run.ts';
import { handInPlay, spotInPlay } from './spots.ts';
import { type Game, type Move, MOVES, type Round, type SpotBet } from './types.ts';

export const inRound = (game: Game): boolean => game.round !== null && game.round.phase !== 'over';

function factsOfHandInPlay(game: Game, round: Round): HandFacts {
  const { player, hands } = spotInPlay(round);
  const { cards, bet } = handInPlay(round);
  return {
    first: pointsOf(cards[0]!),
    second: pointsOf(cards[1]!),
    upcard: pointsOf(round.dealer[0]!),
    cardCount: cards.length,
    handCount: hands.length,
    canMatchBet: purseOf(game, player) >= bet,
  };
}

/** Why the move can't be made now by the spot whose turn it is, or null if it can. */
export function whyNot(game: Game, move: Move): MoveRefusal | null {
  const { rules, round } = game;
  if (round === null || round.phase === 'over') {
    if (isRunLost(game)) return 'out-of-chips';
    return move === 'deal' ? null : 'no-round';
  }
  if (move === 'deal') return 'round-in-progress';
  const aboutInsurance = move === 'insure' || move === 'decline';
  if (round.phase === 'insurance') return aboutInsurance ? null : 'insurance-first';
  if (aboutInsurance) return 'no-insurance-offer';

  return whyNotOnHand(rules, factsOfHandInPlay(game, round), move);
}

export const legalMoves = (game: Game): Move[] => MOVES.filter((move) => whyNot(game, move) === null);

export function whyNotBet(chips: number, bet: number | undefined): BetRefusal | null {
  if (typeof bet !== 'number' || Number.isNaN(bet)) return 'bet-missing';
  if (bet < MIN_BET) return 'bet-too-small';
  if (bet > MAX_BET) return 'bet-too-large';
  if (bet % BET_STEP !== 0) return 'bet-step';
  return bet > chips ? 'bet-over-balance' : null;
}

/** Why a round can't be dealt to these spots, or null if it can. */
export function whyNotSpots(game: Game, spots: readonly SpotBet[]): BetRefusal | null {
  if (!Array.isArray(spots as unknown) || spots.length === 0) return 'bet-missing';
  if (spots.length > mostSpots(game.rules)) return 'too-many-spots';
  const left = pursesOf(game);
  for (const spot of spots) {
    if (!Number.isInteger(spot?.player) || left[spot.player] === undefined) return 'unknown-player';
    const refusal = whyNotBet(left[spot.player]!, spot.bet);
    if (refusal) return refusal;
    left[spot.player]! -= spot.bet;
  }
  return null;
}

export const largestBet = (chips: number): number => Math.min(MAX_BET, chips - (chips % BET_STEP));
