import type { MoveValues, Work } from '../types.ts';
import { handOf, type Points } from './hand.ts';
import type { Options } from './options.ts';
import type { Solver } from './solver.ts';
import { splitValue } from './split.ts';

/** The value of each move on offer, given no dealer blackjack. The cards must be out of `solver.unseen`. */
export function* valueMoves(solver: Solver, cards: readonly Points[], options: Options): Work<MoveValues> {
  const hand = handOf(cards);
  const noBlackjack = solver.dealer.noBlackjackChance();
  const values: MoveValues = {
    stand: solver.stand(hand) / noBlackjack,
    hit: (yield* solver.hit(hand)) / noBlackjack,
  };
  if (options.double) values.double = solver.double(hand) / noBlackjack;
  if (options.splitLimit > 1) {
    values.split =
      (yield* splitValue(solver, cards[0]!, options.splitLimit, options.spareBets)) / noBlackjack;
  }
  if (options.surrender) values.surrender = -0.5;
  return values;
}
