import type { MoveValues, Work } from '../types.ts';
import { handOf, type Points } from './hand.ts';
import type { Options } from './options.ts';
import type { Player } from './player.ts';
import { splitValue } from './split.ts';

/** The value of each move on offer, given no dealer blackjack. The cards must be out of `player.unseen`. */
export function* valueMoves(player: Player, cards: readonly Points[], options: Options): Work<MoveValues> {
  const hand = handOf(cards);
  const noBlackjack = player.dealer.noBlackjackChance();
  const values: MoveValues = {
    stand: player.stand(hand) / noBlackjack,
    hit: (yield* player.hit(hand)) / noBlackjack,
  };
  if (options.double) values.double = player.double(hand) / noBlackjack;
  if (options.splitLimit > 1) {
    values.split =
      (yield* splitValue(player, cards[0]!, options.splitLimit, options.spareBets)) / noBlackjack;
  }
  if (options.surrender) values.surrender = -0.5;
  return values;
}
