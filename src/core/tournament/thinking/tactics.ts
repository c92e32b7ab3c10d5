import { MIN_BET } from '../../engine/index.ts';
import { betAbove, betBelow, isIn, leadOf, legalBet, PLAYER_COUNT, type Position } from './position.ts';

// A tournament player's rules of thumb. Rivals bet by them in their last rounds, and so does a person inside a search.

/** Before so many rounds are left, chips are best kept. */
export const CLOSING_ROUNDS = 4;

/** The most that another player has if everyone wins (1) or everyone loses (-1). A bet to come counts as the smallest. */
function mostIfAll(position: Position, player: number, result: 1 | -1): number {
  let most = 0;
  for (let other = 0; other < PLAYER_COUNT; other++) {
    const chips = position.chips[other]! + result * (position.bets[other] || MIN_BET);
    if (chips > most && other !== player && isIn(position, other)) most = chips;
  }
  return most;
}

/** Players tend to win or lose together. So bet to lead if all win, or failing that to lead if all lose. */
export function tacticalBet(position: Position, player: number): number {
  if (position.roundsLeft > CLOSING_ROUNDS) return MIN_BET;
  const chips = position.chips[player]!;
  const high = betAbove(mostIfAll(position, player, 1) - chips);
  const low = betBelow(chips - mostIfAll(position, player, -1));
  const bet = legalBet(position, player, high);
  if (position.roundsLeft > 1) return low >= MIN_BET && (bet > low || bet < high) ? MIN_BET : bet;
  if (low >= MIN_BET && (high <= low || bet < high || leadOf(position, player) <= 0))
    return legalBet(position, player, low);
  return leadOf(position, player) > 0 ? bet : legalBet(position, player, chips);
}

/** In the last round, once all have bet: one bet leads neither if all win nor if all lose. */
export function needsSecondBet(position: Position, player: number): boolean {
  const chips = position.chips[player]!;
  const bet = position.bets[player]!;
  const high = mostIfAll(position, player, 1);
  return chips + bet <= high && chips + 2 * bet > high && chips - bet <= mostIfAll(position, player, -1);
}
