import { MAX_BET, MIN_BET } from '../../engine/index.ts';
import { SKILLS } from '../rooms.ts';
import { AfterRound } from './after-round.ts';
import { roughOutcomes } from './deals.ts';
import { expertDuelBet } from './duel-bets.ts';
import { roughChance } from './estimate.ts';
import { habitualBet } from './habits.ts';
import {
  betAbove,
  betBelow,
  copyOf,
  EXPERT,
  isDeciding,
  isLastOfDuel,
  legalBet,
  playerAfter,
  type Position,
} from './position.ts';
import { tacticalBet } from './tactics.ts';

type Bettor = (position: Position, player: number, luck: number) => number;

/** Whether the player drops their style in this round. */
export function fights(position: Position, player: number): boolean {
  const { roundsLeft, skills } = position;
  if (roundsLeft === 1) return true;
  if (isDeciding(position)) return skills[player]! >= SKILLS.indexOf('cuts');
  return roundsLeft === 2 && skills[player]! >= SKILLS.indexOf('lastTwo');
}

const byRuleOfThumb: Bettor = (position, player, luck) =>
  fights(position, player) ? tacticalBet(position, player) : habitualBet(position, player, luck);

/** Makes `position.bets` those of `start`, with the player's and then all that are still to come. */
function betAll(
  position: Position,
  start: Position,
  player: number,
  bet: number,
  bettor: Bettor,
  luck: number,
): void {
  const { bets } = position;
  bets.set(start.bets);
  bets[player] = bet;
  for (let other = playerAfter(position, player); other !== player; other = playerAfter(position, other))
    bets[other] ||= bettor(position, other, luck);
}

/** The bets that just pass a rival, or just stay ahead of one. */
export function turningPoints(position: Position, player: number): number[] {
  const { chips, bets } = position;
  const wanted = [MIN_BET, MAX_BET];
  for (let other = playerAfter(position, player); other !== player; other = playerAfter(position, other)) {
    const [gap, bet] = [chips[other]! - chips[player]!, bets[other]!];
    wanted.push(betAbove(gap), betBelow(-gap), betAbove(gap + (bet || 100)));
    if (bet > 0) wanted.push(betBelow(bet - gap), betAbove(gap + 2 * bet));
  }
  return [...new Set(wanted.map((bet) => legalBet(position, player, bet)))].sort((a, b) => a - b);
}

/** The share of its rough chance that the largest bet must add. Without it, too many duels are over before they end. */
const CAUTION = 0.05;

/** It takes those who bet later to go by rules of thumb. */
function expertBet(start: Position, player: number): number {
  if (isLastOfDuel(start)) return expertDuelBet(start, player);
  const after = new AfterRound(copyOf(start), roughChance);
  const outcomes = roughOutcomes(start.table, start.playersIn);
  const caution = start.roundsLeft > 1 ? CAUTION : 0;
  let [best, most] = [MIN_BET, -1];
  for (const bet of turningPoints(start, player)) {
    betAll(after.position, start, player, bet, byRuleOfThumb, 0.5);
    const chance = after.average(player, outcomes) * (1 - (caution * bet) / MAX_BET);
    if (chance > most) [best, most] = [bet, chance];
  }
  return best;
}

/** In the tournament and in the hint's search alike. `luck` is from 0 up to 1. */
export const rivalBet: Bettor = (position, player, luck) =>
  position.skills[player] === EXPERT && fights(position, player)
    ? expertBet(position, player)
    : byRuleOfThumb(position, player, luck);

/** The position once the player has made `bet`, and the others have answered it. */
export function withAllBets(start: Position, player: number, bet: number, luck: number): Position {
  const position = copyOf(start);
  betAll(position, start, player, bet, rivalBet, luck);
  return position;
}

/** Whether chance has a part in the bets that are still to come. */
export function isLuckToCome(position: Position, player: number): boolean {
  for (let other = playerAfter(position, player); other !== player; other = playerAfter(position, other)) {
    const isByHabit = position.bets[other] === 0 && !fights(position, other);
    if (isByHabit && habitualBet(position, other, 0) !== habitualBet(position, other, 0.99)) return true;
  }
  return false;
}
