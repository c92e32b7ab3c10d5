import { BET_STEP, inRound, MAX_BET, MIN_BET } from '../../engine/index.ts';
import { type Format, PLAYERS } from '../rooms.ts';
import { orderOf, playerToAct, pursesAfter, roundsFinished } from '../standings.ts';
import type { Tournament } from '../types.ts';

export const PLAYER_COUNT = PLAYERS.length;

/** All that a bet is decided from. Everyone at the table can see it. The lists are by player. */
export interface Position {
  room: number;
  format: Format;
  people: number;
  /** Whose decision it is. */
  toAct: number;
  roundsFinished: number;
  /** This one included. An extra round is a last round. */
  roundsLeft: number;
  button: number;
  /** Before this round's bets. 0 for a player who is out of it. */
  chips: Float64Array;
  /** 0 until made. */
  bets: Float64Array;
  /** Of the round before: the bet, and the profit. */
  lastBets: Float64Array;
  lastNets: Float64Array;
}

const byPlayer = (value: (player: number) => number): Float64Array => Float64Array.from(PLAYERS, value);

const betsOf = (spots: readonly { player: number; bet: number }[] = []): Float64Array =>
  byPlayer((player) => spots.find((spot) => spot.player === player)?.bet ?? 0);

export function positionOf(tournament: Tournament): Position {
  const { room, format, people, game, rounds, bets } = tournament;
  const finished = roundsFinished(tournament);
  const order = orderOf(tournament, finished);
  const purses = pursesAfter(tournament, finished);
  const earlier = pursesAfter(tournament, Math.max(0, finished - 1));
  return {
    room,
    format,
    people,
    toAct: playerToAct(tournament)!,
    roundsFinished: finished,
    roundsLeft: Math.max(1, format.rounds - finished),
    button: order[0]!,
    chips: byPlayer((player) => (order.includes(player) ? purses[player]! : 0)),
    bets: betsOf(inRound(game) ? rounds.at(-1)!.spots : bets),
    lastBets: betsOf(rounds[finished - 1]?.spots),
    lastNets: byPlayer((player) => purses[player]! - earlier[player]!),
  };
}

export const isIn = ({ chips }: Position, player: number): boolean => chips[player]! >= MIN_BET;

/** The other player with the most chips. */
export function bestRival({ chips }: Position, player: number): number {
  let best = -1;
  for (let other = 0; other < PLAYER_COUNT; other++)
    if (other !== player && (best < 0 || chips[other]! > chips[best]!)) best = other;
  return best;
}

/** Over the best of the others. Below 0 when behind. */
export const leadOf = (position: Position, player: number): number =>
  position.chips[player]! - position.chips[bestRival(position, player)]!;

/** The smallest bet of more than so many chips, and the largest of fewer. They may be outside the limits. */
export const betAbove = (chips: number): number => (Math.floor(chips / BET_STEP) + 1) * BET_STEP;
export const betBelow = (chips: number): number => (Math.ceil(chips / BET_STEP) - 1) * BET_STEP;

/** The legal bet that is nearest to `wanted` from below, or the smallest. It avoids `%`, which is slow on halves. */
export const legalBet = ({ chips }: Position, player: number, wanted: number): number =>
  Math.max(MIN_BET, Math.floor(Math.min(wanted, chips[player]!, MAX_BET) / BET_STEP) * BET_STEP);
