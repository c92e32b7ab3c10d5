import { blackjackWinnings } from '../../engine/rules.ts';
import type { DecisionAnalysis, Work } from '../types.ts';
import { handOf, isBlackjack } from './hand.ts';
import { valueMoves } from './move-values.ts';
import { optionsFor } from './options.ts';
import { Player } from './player.ts';
import type { Decision } from './query.ts';

export function* decisionWork({
  rules,
  unseen,
  cards,
  upcard,
  hands,
  spareBets,
}: Decision): Work<DecisionAnalysis> {
  const player = new Player(rules, unseen, upcard);
  const values = yield* valueMoves(player, cards, optionsFor(rules, cards, hands, spareBets));
  if (hands === 1 && isBlackjack(cards)) values.stand = blackjackWinnings(rules, 1);

  const noBlackjack = player.dealer.noBlackjackChance();
  // Rounding can take a certainty a hair past 1.
  const givenPeek = (chance: number): number => Math.min(1, chance / noBlackjack);
  return {
    values,
    bustChance: givenPeek(player.bustChance(handOf(cards))),
    dealerTotals: player.dealer.totals().map(givenPeek),
  };
}
