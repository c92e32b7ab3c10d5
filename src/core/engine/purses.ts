import type { Game } from './types.ts';

/** Whose `chips`, `bet` and `net` a game and its events give, for a program with one person at the table. */
export const PERSON = 0;

type Purses = Pick<Game, 'chips' | 'others'>;

/** By player. */
export const pursesOf = ({ chips, others }: Purses): number[] => [chips, ...others];

export const purseOf = (game: Purses, player: number): number =>
  player === PERSON ? game.chips : game.others[player - 1]!;

/** Adds to a player's purse, or with a negative amount takes from it. */
export function pay(game: Purses, player: number, chips: number): void {
  if (player === PERSON) game.chips += chips;
  else game.others = game.others.with(player - 1, game.others[player - 1]! + chips);
}
