import {
  type Card,
  type Game,
  handInPlay,
  type HandMove,
  legalMoves,
  pointsOf,
  purseOf,
  spotInPlay,
  whyNot,
} from '../engine/index.ts';
import { fullShoe } from './count.ts';
import type { DecisionQuery } from './odds/index.ts';
import type { MoveValues } from './types.ts';

// The decision in play, in the terms that the odds take.

/** How many more bets of its size the spot in play can afford. */
export function spareBets(game: Game): number {
  const { player, bet } = spotInPlay(game.round!);
  return Math.floor(purseOf(game, player) / bet);
}

/** The chart takes it that every split hand can be split again and doubled. Here the chips would not allow that. */
export const isShortForSplit = (game: Game): boolean =>
  whyNot(game, 'split') === null && spareBets(game) < 2 * game.rules.maxHands - 1;

/** A full shoe less `seen`, counted as by `unseenCards`. */
export function unseenAfter(decks: number, seen: readonly Card[]): number[] {
  const counts = fullShoe(decks);
  for (const card of seen) counts[pointsOf(card) - 1]!--;
  return counts;
}

/** A full shoe less only the hand in play and the upcard, which is all that the chart knows. */
export const freshUnseen = ({ rules, round }: Game): number[] =>
  unseenAfter(rules.decks, [round!.dealer[0]!, ...handInPlay(round!).cards]);

export function queryFor(game: Game, unseen: number[]): DecisionQuery {
  const round = game.round!;
  return {
    rules: game.rules,
    unseen,
    cards: handInPlay(round).cards,
    upcard: round.dealer[0]!,
    hands: spotInPlay(round).hands.length,
    spareBets: spareBets(game),
  };
}

export const bestLegal = (game: Game, values: MoveValues): HandMove =>
  (legalMoves(game) as HandMove[]).reduce((best, move) => (values[move]! > values[best]! ? move : best));
