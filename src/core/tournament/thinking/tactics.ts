import { MIN_BET } from '../../engine/index.ts';
import {
  betAbove,
  betBelow,
  isDeciding,
  isIn,
  legalBet,
  placesOpen,
  PLAYER_COUNT,
  type Position,
} from './position.ts';

// A tournament player's rules of thumb, by which a rival fights unless it is an expert.

/**
 * The chips that the player must pass to keep a place, if every other bet is won (1), tied (0) or lost (-1). A bet to
 * come counts as nothing.
 */
function chipsToPass(position: Position, player: number, result: number): number {
  const { chips, bets } = position;
  const places = isDeciding(position) ? placesOpen(position) : position.winners;
  let least = Infinity;
  for (let other = 0; other < PLAYER_COUNT; other++) {
    if (other === player || !isIn(position, other)) continue;
    const theirs = chips[other]! + result * bets[other]!;
    let above = 0;
    for (let third = 0; third < PLAYER_COUNT; third++)
      if (third !== player && isIn(position, third) && chips[third]! + result * bets[third]! > theirs)
        above++;
    if (above < places && theirs < least) least = theirs;
  }
  return least;
}

/** Players tend to win or lose together. So bet to keep a place if all win, or failing that if all lose. */
export function tacticalBet(position: Position, player: number): number {
  const chips = position.chips[player]!;
  const high = betAbove(chipsToPass(position, player, 1) - chips);
  const low = betBelow(chips - chipsToPass(position, player, -1));
  const bet = legalBet(position, player, high);
  if (position.roundsLeft > 1) {
    if (low >= MIN_BET) return bet <= low && bet >= high ? bet : MIN_BET;
    return bet;
  }
  const isAhead = chips > chipsToPass(position, player, 0);
  if (low >= MIN_BET && (high <= low || bet < high || !isAhead)) return legalBet(position, player, low);
  return isAhead ? bet : legalBet(position, player, chips);
}
