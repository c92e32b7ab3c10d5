import { BET_STEP, MIN_BET } from '../../engine/index.ts';
import type { Style } from '../styles.ts';
import { bestRival, betAbove, isIn, leadOf, legalBet, PLAYER_COUNT, type Position } from './position.ts';

// What each style bets. The tournament's words tell the player these figures, and a test holds the two together.

/** `luck` is from 0 up to 1. */
type Habit = (position: Position, player: number, luck: number) => number;

/** In this round, or failing that in the one before. 0 if there is none yet. */
const latestBet = ({ bets, lastBets }: Position, player: number): number => bets[player] || lastBets[player]!;

const between = (least: number, most: number, step: number, luck: number): number =>
  least + step * Math.floor(luck * ((most - least) / step + 1));

function playerBefore(position: Position, player: number): number {
  let other = player;
  do other = (other + PLAYER_COUNT - 1) % PLAYER_COUNT;
  while (!isIn(position, other));
  return other;
}

function othersBetHigh(position: Position, player: number): boolean {
  for (let other = 0; other < PLAYER_COUNT; other++)
    if (other !== player && isIn(position, other) && latestBet(position, other) >= 100) return true;
  return false;
}

const HABITS: Record<Style, Habit> = {
  timid: (_position, _player, luck) => between(MIN_BET, 25, BET_STEP, luck),
  steady: () => 50,
  hopeful: ({ lastBets, lastNets }, player) => 20 + (lastNets[player]! > 0 ? lastBets[player]! : 0),
  reckless: (_position, _player, luck) => between(50, 250, 25, luck),
  chaser: ({ lastBets, lastNets }, player) => (lastNets[player]! < 0 ? 2 * lastBets[player]! : 25),
  copycat: (position, player) => latestBet(position, playerBefore(position, player)) || 25,
  measured: ({ chips }, player) => chips[player]! / 20,
  shadow: (position, player) => latestBet(position, bestRival(position, player)) || 25,
  sprinter: (position, player) => (leadOf(position, player) > 0 ? MIN_BET : 75),
  climber: (position, player) => betAbove(-leadOf(position, player)),
  contrary: (position, player) => (othersBetHigh(position, player) ? MIN_BET : 100),
  patient: () => MIN_BET,
};

/** What the player's style bets. */
export const habitualBet = (position: Position, player: number, luck: number): number =>
  legalBet(position, player, HABITS[position.styles[player]!](position, player, luck));

export const STYLE_NAMES = Object.keys(HABITS) as Style[];
