import type { MoveValues, Work } from '../types.ts';
import { handOf, type Points } from './hand.ts';
import type { Options } from './options.ts';
import type { Solver } from './solver.ts';
import { splitValue } from './split.ts';

/** The value of each move on offer, given that the hand is played. The cards must be out of `solver.unseen`. */
export function* valueMoves(solver: Solver, cards: readonly Points[], options: Options): Work<MoveValues> {
  const hand = handOf(cards);
  const played = solver.dealer.playChance();
  const values: MoveValues = {
    stand: solver.stand(hand) / played,
    hit: (yield* solver.hit(hand)) / played,
  };
  if (options.double) values.double = solver.double(hand) / played;
  if (options.splitLimit > 1) {
    values.split = (yield* splitValue(solver, cards[0]!, options.splitLimit, options.spareBets)) / played;
  }
  if (options.surrender) values.surrender = -0.5;
  return values;
}
