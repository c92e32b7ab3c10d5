import type { Rules } from '../../engine/rules.ts';
import type { HandMove } from '../../engine/types.ts';
import type { CountSystem } from '../count.ts';
import type { Points } from '../odds/hand.ts';
import { valueMoves } from '../odds/move-values.ts';
import { optionsFor } from '../odds/options.ts';
import { Solver } from '../odds/solver.ts';
import type { Work } from '../types.ts';
import { averageShoe } from './average-shoe.ts';

/** Two moves on one hand. */
export interface Contest {
  system: CountSystem;
  rules: Rules;
  cards: readonly Points[];
  upcard: Points;
  move: HandMove;
  over: HandMove;
}

/** How much more `move` is worth than `over`, in bets, on the average shoe at a true count. */
export function* leadAt(
  { system, rules, cards, upcard, move, over }: Contest,
  trueCount: number,
): Work<number> {
  const solver = new Solver(rules, averageShoe(system, rules.decks, [upcard, ...cards], trueCount), upcard);
  const options = optionsFor(rules, cards, upcard, 1);
  // A split is most of the work.
  if (move !== 'split' && over !== 'split') options.splitLimit = 1;
  const values = yield* valueMoves(solver, cards, options);
  yield;
  return values[move]! - values[over]!;
}

/** No index is looked for beyond this true count, either way. */
export const INDEX_LIMIT = 20;

const STEP = 1;

/**
 * The true count at which `lead` rises through zero, the first met on the way from `start`. If it is still positive
 * at the lower limit, -Infinity; if it is not yet positive at the upper limit, Infinity.
 */
export function* crossing(lead: (trueCount: number) => Work<number>, start: number): Work<number> {
  let [count, here] = [start, yield* lead(start)];
  const step = here > 0 ? -STEP : STEP;
  while (Math.abs(count + step) <= INDEX_LIMIT) {
    const next = yield* lead(count + step);
    // Over one step, a lead is as good as straight.
    if (next > 0 !== here > 0) return count + (step * here) / (here - next);
    [count, here] = [count + step, next];
  }
  return step * Infinity;
}
