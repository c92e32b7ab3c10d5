import { handValue, isBlackjack, type TableView } from '../../core/engine/index.ts';
import { sum } from '../../core/sum.ts';

export type Mood = 'calm' | 'leaning' | 'startled' | 'sunk';

const BIG_BET = { chips: 100, shareOfPurse: 0.2 };

/** `purse` is from before the bet. */
export const isBigBet = (bet: number, purse: number): boolean =>
  bet >= Math.max(BIG_BET.chips, BIG_BET.shareOfPurse * purse);

/** How a player's face takes what can be seen of the round. Between rounds there is only their `openBet`. */
export function moodOf(view: TableView, player: number, openBet = 0): Mood {
  const chips = view.purses[player] ?? 0;
  const spots = view.spots.filter((spot) => spot.player === player);
  const hands = spots.flatMap((spot) => spot.hands);
  if (hands.length === 0) return isBigBet(openBet, chips) ? 'leaning' : 'calm';
  const net = sum(hands, (hand) => hand.net) + sum(spots, ({ insurance }) => insurance?.net ?? 0);
  if (hands.every(({ cards }) => handValue(cards).total > 21)) return 'sunk';
  if (hands.some(isBlackjack)) return 'startled';
  if (view.phase === 'over') return isBigBet(-net, chips - net) ? 'sunk' : 'calm';
  // A stake leaves the purse, and comes back with the hand's result.
  const purse = chips - net + sum(hands, ({ bet, outcome }) => (outcome ? 0 : bet));
  const hasAdded = hands.some(({ doubled, wasSplit }) => doubled || wasSplit);
  return hasAdded ||
    isBigBet(
      sum(hands, ({ bet }) => bet),
      purse,
    )
    ? 'leaning'
    : 'calm';
}
