import type { Work } from '../types.ts';
import { CARDS, handOf, totalOf, type Points } from './hand.ts';
import { optionsFor } from './options.ts';
import type { Solver } from './solver.ts';

/** One way to complete a split hand. Both numbers are scaled by the chance of the draws that led to it. */
export interface SecondCard {
  card: Points;
  chance: number;
  /** The hand's value if it is not split again, times `chance`. */
  value: number;
}

/** One split hand, by its second card from ace to ten. */
export type SplitHand = readonly SecondCard[];

export const valueOf = (seconds: SplitHand): number => seconds.reduce((sum, { value }) => sum + value, 0);
export const chanceOf = (seconds: SplitHand): number => seconds.reduce((sum, { chance }) => sum + chance, 0);

function* playSplitHand(solver: Solver, first: Points, second: Points, hasBet: boolean): Work<number> {
  const hand = handOf([first, second]);
  const options = optionsFor(solver.rules, [first, second], solver.dealer.upcard, 2, hasBet ? 1 : 0);
  if (!options.hit || totalOf(hand) === 21) return solver.stand(hand);
  if (!options.double) return yield* solver.playOn(hand);
  if (!solver.chart) return Math.max(solver.double(hand), yield* solver.playOn(hand));
  return solver.chart(hand).startsWith('D') ? solver.double(hand) : yield* solver.playOn(hand);
}

/** One split hand once `gone` more pair cards have left the shoe, with or without a bet to double with. */
export function* splitHand(solver: Solver, pairCard: Points, gone: number, hasBet = true): Work<SplitHand> {
  const { unseen } = solver;
  const seconds: SecondCard[] = [];
  const goneCards = Array<Points>(gone).fill(pairCard);
  const goneChance = unseen.drawAll(goneCards);
  for (const card of CARDS) {
    const chance = goneChance > 0 ? goneChance * unseen.chanceOf(card) : 0;
    unseen.draw(card);
    const value = chance > 0 ? chance * (yield* playSplitHand(solver, pairCard, card, hasBet)) : 0;
    unseen.putBack(card);
    seconds.push({ card, chance, value });
  }
  unseen.putBackAll(goneCards);
  return seconds;
}

/** The next hand, after so many second cards have and have not been of the pair's rank. */
export function handAfter(
  byPairCardsGone: readonly SplitHand[],
  paired: number,
  unpaired: number,
): SplitHand {
  if (unpaired === 0) return byPairCardsGone[paired]!;
  // "Not a pair card" is "any card" less "a pair card", and an unknown card changes no odds.
  const afterPairCard = handAfter(byPairCardsGone, paired + 1, unpaired - 1);
  return handAfter(byPairCardsGone, paired, unpaired - 1).map(({ card, chance, value }, index) => ({
    card,
    chance: Math.max(0, chance - afterPairCard[index]!.chance),
    value: value - afterPairCard[index]!.value,
  }));
}
