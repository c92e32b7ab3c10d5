import type { Work } from '../types.ts';
import { ACE, TEN, handOf, type Points } from './hand.ts';
import { mayDouble } from './options.ts';
import type { Player } from './player.ts';

/** One split hand, after some more cards of the pair's rank have gone, times the chance that they went. */
interface SplitHand {
  /** Over every second card. */
  any: number;
  /** Over the second cards that make no new pair. */
  unpaired: number;
}

/** The value of a split card and its second card, if they are not split again. */
function* playSplitHand(player: Player, first: Points, second: Points): Work<number> {
  const hand = handOf([first, second]);
  if (first === ACE) return player.stand(hand);
  const isTwentyOne = first === TEN && second === ACE;
  if (isTwentyOne || !mayDouble(player.rules, hand, true)) return yield* player.playOn(hand);
  if (!player.chart) return Math.max(player.double(hand), yield* player.playOn(hand));
  return player.chart(hand).startsWith('D') ? player.double(hand) : yield* player.playOn(hand);
}

/** A split hand after 0, 1, ... `mostGone` more pair cards, or as many as there are. */
function* splitHands(player: Player, pairCard: Points, mostGone: number, weight: number): Work<SplitHand[]> {
  const { unseen } = player;
  const hand = { any: 0, unpaired: 0 };
  for (let card = TEN; card >= ACE; card--) {
    const chance = unseen.chanceOf(card);
    if (chance === 0) continue;
    unseen.draw(card);
    const value = weight * chance * (yield* playSplitHand(player, pairCard, card));
    unseen.putBack(card);
    hand.any += value;
    if (card !== pairCard) hand.unpaired += value;
  }
  const pairChance = unseen.chanceOf(pairCard);
  if (mostGone === 0 || pairChance === 0) return [hand];
  unseen.draw(pairCard);
  const later = yield* splitHands(player, pairCard, mostGone - 1, weight * pairChance);
  unseen.putBack(pairCard);
  return [hand, ...later];
}

/** The value of all the hands when every new pair is split, up to `limit` hands. */
function resplitValue(byPairCardsGone: readonly SplitHand[], limit: number): number {
  // "Not a pair card" is "any card" less "a pair card", and an unknown card changes no odds.
  const after = (kind: keyof SplitHand, paired: number, unpaired: number): number =>
    unpaired === 0
      ? (byPairCardsGone[paired]?.[kind] ?? 0)
      : after(kind, paired, unpaired - 1) - after(kind, paired + 1, unpaired - 1);

  // The hands still waiting, after so many second cards have and have not made a pair.
  const waitingValue = (paired: number, unpaired: number): number => {
    const hands = 2 + paired;
    const waiting = hands - unpaired;
    if (waiting === 0) return 0;
    if (hands === limit) return waiting * after('any', paired, unpaired);
    return (
      after('unpaired', paired, unpaired) +
      waitingValue(paired, unpaired + 1) +
      waitingValue(paired + 1, unpaired)
    );
  };
  return waitingValue(0, 0);
}

/** Splitting a pair into at most `limit` hands: the better of always and never splitting again. */
export function* splitValue(player: Player, pairCard: Points, limit: number): Work<number> {
  const hands = yield* splitHands(player, pairCard, 2 * (limit - 2), 1);
  return Math.max(resplitValue(hands, 2), resplitValue(hands, limit));
}
