import { MAX_BET, MIN_BET } from '../../engine/index.ts';
import { SKILLS } from '../rooms.ts';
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

/** What a rival makes of this round. A bet to come counts as nothing, except at its most. */
type Net = (chips: number, bet: number) => number;

const IF_WON: Net = (_, bet) => bet;
const IF_TIED: Net = () => 0;
const IF_LOST: Net = (_, bet) => -bet;
const IF_DOUBLED: Net = (chips, bet) => Math.min(chips, 2 * (bet || MAX_BET));

/** The chips that the player must pass to keep a place, if all the others do alike. */
function chipsToPass(position: Position, player: number, net: Net): number {
  const { chips, bets } = position;
  const places = isDeciding(position) ? placesOpen(position) : position.winners;
  let first = 0;
  let second = 0;
  let third = 0;
  for (let other = 0; other < PLAYER_COUNT; other++) {
    if (other === player || !isIn(position, other)) continue;
    const theirs = chips[other]! + net(chips[other]!, bets[other]!);
    third = Math.max(third, Math.min(second, theirs));
    second = Math.max(second, Math.min(first, theirs));
    first = Math.max(first, theirs);
  }
  return places === 1 ? first : places === 2 ? second : third;
}

/** Players tend to win or lose together. So bet to keep a place if all win, or failing that if all lose. */
export function tacticalBet(position: Position, player: number): number {
  const chips = position.chips[player]!;
  const high = betAbove(chipsToPass(position, player, IF_WON) - chips);
  const low = betBelow(chips - chipsToPass(position, player, IF_LOST));
  const bet = legalBet(position, player, high);
  if (position.roundsLeft > 1) return low < MIN_BET || (bet <= low && bet >= high) ? bet : MIN_BET;
  // The plainest rivals only ever bet to be ahead if all win.
  if (position.skills[player] === SKILLS.indexOf('lastRound')) return bet;
  const isAhead = chips > chipsToPass(position, player, IF_TIED);
  if (low < MIN_BET || (isAhead && high > low && bet >= high))
    return isAhead ? bet : legalBet(position, player, chips);
  // Nothing is gained by risking more than would beat a double.
  return legalBet(
    position,
    player,
    Math.min(low, betAbove(chipsToPass(position, player, IF_DOUBLED) - chips)),
  );
}
