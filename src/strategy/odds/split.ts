import type { Work } from '../types.ts';
import { ACE, TEN, handOf, type Points } from './hand.ts';
import { mayDouble } from './options.ts';
import type { Player } from './player.ts';
import type { Unseen } from './unseen.ts';

/** The most points that a player's hand can hold, and enough to take any upcard to 17. */
const POINTS_TO_FINISH = 30 + 16;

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

/** One split hand once `gone` more pair cards have left the shoe. */
function* splitHand(player: Player, pairCard: Points, gone: number): Work<SplitHand> {
  const { unseen } = player;
  const hand = { any: 0, unpaired: 0 };
  const goneCards = Array<Points>(gone).fill(pairCard);
  const goneChance = unseen.drawAll(goneCards);
  for (let card = TEN; card >= ACE && goneChance > 0; card--) {
    const chance = unseen.chanceOf(card);
    if (chance === 0) continue;
    unseen.draw(card);
    const value = goneChance * chance * (yield* playSplitHand(player, pairCard, card));
    unseen.putBack(card);
    hand.any += value;
    if (card !== pairCard) hand.unpaired += value;
  }
  unseen.putBackAll(goneCards);
  return hand;
}

/** The value of all the hands when every new pair is split, up to `limit` hands. */
function resplitValue(byPairCardsGone: readonly SplitHand[], limit: number): number {
  // "Not a pair card" is "any card" less "a pair card", and an unknown card changes no odds.
  const after = (kind: keyof SplitHand, paired: number, unpaired: number): number =>
    unpaired === 0
      ? byPairCardsGone[paired]![kind]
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

/** The sums in `resplitValue` hold only if one split hand and the dealer can't empty the shoe. */
function mayRunOut(unseen: Unseen, pairCard: Points, mostGone: number): boolean {
  const pointsGone = pairCard * Math.min(mostGone, unseen.counts[pairCard]!);
  return pairCard + unseen.points() - pointsGone < POINTS_TO_FINISH;
}

/** Splitting a pair into at most `limit` hands: the better of always and never splitting again. */
export function* splitValue(player: Player, pairCard: Points, limit: number): Work<number> {
  const first = yield* splitHand(player, pairCard, 0);
  const splitOnce = 2 * first.any;
  const mostGone = 2 * (limit - 2);
  if (limit === 2 || mayRunOut(player.unseen, pairCard, mostGone)) return splitOnce;

  // The later resplits are most of the work, and are skipped if even the first does not pay.
  const second = yield* splitHand(player, pairCard, 1);
  const keepingNewPair = first.any - first.unpaired;
  if (2 * second.any <= keepingNewPair) return splitOnce;

  const hands = [first, second];
  while (hands.length <= mostGone) hands.push(yield* splitHand(player, pairCard, hands.length));
  return Math.max(splitOnce, resplitValue(hands, limit));
}
