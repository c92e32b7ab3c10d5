import { type Hand, isBlackjack, pointsOf, type Spot, spotNet, type TableView } from '../../engine/index.ts';
import { sum } from '../../sum.ts';
import { BLACKJACK, type EndlessTable, type ModelHand, twoCards } from './endless-table.ts';
import { isTactical } from './habits.ts';
import { PLAYER_COUNT, type Position } from './position.ts';
import { needsSecondBet } from './tactics.ts';

/** A hand that has two cards or more. `purse` is what its player has left. */
export function modelOf(view: TableView, spot: Spot, { cards, bet }: Hand, purse: number): ModelHand {
  const points = cards.map(pointsOf);
  return {
    ...twoCards(points[0]!, points[1]!, pointsOf(view.dealer[0]!), purse >= bet, spot.hands.length),
    cardCount: cards.length,
    points: sum(points),
    hasAce: points.includes(1),
  };
}

/** Whether a hand will take no more cards. */
export const isPlayed = ({ phase, turn, active, spots }: TableView, spot: number, hand: number): boolean =>
  isBlackjack(spots[spot]!.hands[hand]!) || (phase === 'playing' && (spot - turn! || hand - active!) < 0);

/**
 * Everyone's profit in the round, leaving out the hand whose turn it is, if the dealer ends on `end`. Hands yet to be
 * played get `count` different sets of cards. The list is by `set * PLAYER_COUNT + player`.
 */
export function otherNets(
  table: EndlessTable,
  position: Position,
  view: TableView,
  end: number,
  count: number,
): Float64Array {
  const nets = new Float64Array(count * PLAYER_COUNT);
  view.spots.forEach((spot, spotIndex) => {
    const { player, insurance } = spot;
    const add = (net: (set: number) => number): void => {
      for (let set = 0; set < count; set++) nets[set * PLAYER_COUNT + player]! += net(set);
    };
    const sideBet = insurance?.net === null ? insurance.bet * (end === BLACKJACK ? 2 : -1) : 0;
    const known = spotNet(spot) + sideBet;
    add(() => known);

    const wantsSecondBet =
      position.roundsLeft === 1 && isTactical(position, player) && needsSecondBet(position, player);
    spot.hands.forEach((hand, handIndex) => {
      if (hand.outcome !== null || (spotIndex === view.turn && handIndex === (view.active ?? 0))) return;
      const purse = view.purses[player]!;
      const dealt = hand.cards.length > 1 ? modelOf(view, spot, hand, purse) : null;
      const hasStood = isPlayed(view, spotIndex, handIndex);
      const firstMove = hasStood ? 'stand' : dealt && wantsSecondBet ? table.secondBet(dealt) : undefined;
      const withSecondCard = (): ModelHand =>
        twoCards(pointsOf(hand.cards[0]!), table.draw(), pointsOf(view.dealer[0]!), false, spot.hands.length);
      add((set) => {
        table.shuffle(((end * count + set) * PLAYER_COUNT + player) * table.rules.maxHands + handIndex);
        return hand.bet * table.play(dealt ?? withSecondCard(), end, firstMove);
      });
    });
  });
  return nets;
}
