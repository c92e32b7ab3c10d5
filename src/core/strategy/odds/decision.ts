import { blackjackWinnings } from '../../engine/rules.ts';
import type { DecisionAnalysis, Work } from '../types.ts';
import { handOf, isBlackjack } from './hand.ts';
import { valueMoves } from './move-values.ts';
import { optionsFor } from './options.ts';
import type { Decision } from './query.ts';
import { Solver } from './solver.ts';

export function* decisionWork({
  rules,
  unseen,
  cards,
  upcard,
  hands,
  spareBets,
}: Decision): Work<DecisionAnalysis> {
  const solver = new Solver(rules, unseen, upcard);
  const values = yield* valueMoves(solver, cards, optionsFor(rules, cards, upcard, hands, spareBets));
  const dealerBlackjack = solver.dealer.lateBlackjackChance();
  if (hands === 1 && isBlackjack(cards)) values.stand = (1 - dealerBlackjack) * blackjackWinnings(rules, 1);

  const played = solver.dealer.playChance();
  // Rounding can take a certainty a hair past 1.
  const givenPeek = (chance: number): number => Math.min(1, chance / played);
  return {
    values,
    bustChance: givenPeek(solver.bustChance(handOf(cards))),
    dealerTotals: solver.dealer.totals().map(givenPeek),
    dealerBlackjack,
  };
}
