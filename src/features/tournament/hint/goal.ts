import { blackjackWinnings, largestBet } from '../../../core/engine/index.ts';
import { PLAYERS } from '../../../core/tournament/rooms.ts';
import { isIn, type Position } from '../../../core/tournament/thinking/position.ts';
import { type Message, msg } from '../../../text/message.ts';
import { type LineUp, nameOf, playersOf } from '../players.ts';
import { stakeFor } from '../table/stakes.ts';

/** A rival who is still in, as a reason speaks of them. */
export interface Opponent {
  player: number;
  name: Message;
  /** Before this round's bet. */
  chips: number;
  /** 0 until it is made. */
  bet: number;
}

/** What the player must do next: survive a cut, or else be among the winners at the end. */
export interface Goal {
  opponents: Opponent[];
  isCut: boolean;
  /** The round that decides it, counted from 1, and how many come between. */
  round: number;
  roundsBefore: number;
  /** How many players it leaves in, or makes winners. */
  places: number;
  /** The winning places that are still to be had. */
  winners: number;
}

export function goalOf(position: Position & LineUp): Goal {
  const { format, roundsFinished, toAct, winners } = position;
  const opponents = PLAYERS.filter((player) => player !== toAct && isIn(position, player)).map((player) => ({
    player,
    name: nameOf(playersOf(position)[player]!),
    chips: position.chips[player]!,
    bet: position.bets[player]!,
  }));
  const { kind, round, places } = stakeFor(format, roundsFinished, opponents.length + 1, winners);
  return {
    opponents,
    isCut: kind === 'cut',
    round,
    roundsBefore: round - roundsFinished - 1,
    places,
    winners,
  };
}

export const isLastRound = ({ isCut, roundsBefore }: Goal): boolean => !isCut && roundsBefore === 0;

/** What the round is played for, to follow a reason. The last round needs no such line. */
export function goalLine(position: Position, goal: Goal): Message | null {
  const { isCut, round, roundsBefore, opponents } = goal;
  if (roundsBefore === 0) return isCut ? msg('tactic.cutNow') : null;
  if (isCut) return msg('tactic.cutLater', { round });
  if (opponents.length > 1) return msg('tactic.endLater', { round });
  const betsFirst = (position.button === position.toAct) === (roundsBefore % 2 === 0);
  return msg(betsFirst ? 'tactic.dueFirst' : 'tactic.dueLast', { round });
}

export const lockedLine = ({ format: { winners = 1 } }: Position): Message =>
  msg(winners > 1 ? 'tactic.lockedPlace' : 'tactic.locked');

/** No luck leaves them with more after this round: a blackjack, or every split and double that they can pay for. */
export function mostAfterRound({ table: { rules } }: Position, { chips, bet }: Opponent): number {
  const stake = bet || largestBet(chips);
  const allStakes = bet ? bet * Math.min(Math.floor(chips / bet), 2 * rules.maxHands) : chips;
  return chips + Math.max(blackjackWinnings(rules, stake), allStakes);
}
