import { blackjackWinnings, largestBet } from '../../../core/engine/index.ts';
import { figuresOf, PLAYERS, ROOMS } from '../../../core/tournament/rooms.ts';
import { isIn, type Position } from '../../../core/tournament/thinking/position.ts';

/** A rival who is still in, as a reason speaks of them. */
export interface Opponent {
  player: number;
  rank: string;
  /** Before this round's bet. */
  chips: number;
  /** 0 until it is made. */
  bet: number;
}

export const opponentsIn = (position: Position): Opponent[] =>
  PLAYERS.filter((player) => player !== position.toAct && isIn(position, player)).map((player) => ({
    player,
    rank: figuresOf(position)[player]?.[0] ?? '',
    chips: position.chips[player]!,
    bet: position.bets[player]!,
  }));

export const withMost = <Item>(items: Item[], measure: (item: Item) => number): Item =>
  items.reduce((best, item) => (measure(item) > measure(best) ? item : best));

/** The rival with the most chips. */
export const leaderIn = (position: Position): Opponent =>
  withMost(opponentsIn(position), ({ chips }) => chips);

/** No luck leaves them with more after this round: a blackjack, or every split and double that they can pay for. */
export function mostAfterRound(room: number, { chips, bet }: Opponent): number {
  const { rules } = ROOMS[room]!;
  const stake = bet || largestBet(chips);
  const allStakes = bet ? bet * Math.min(Math.floor(chips / bet), 2 * rules.maxHands) : chips;
  return chips + Math.max(blackjackWinnings(rules, stake), allStakes);
}
