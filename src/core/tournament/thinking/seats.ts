import { handValue, isBlackjack, isPair, pointsOf, type Hand, type TableView } from '../../engine/index.ts';
import { sum } from '../../sum.ts';
import { type Cards, HandTree, type Splits, unplayedSpot } from './hand-tree.ts';
import { EXPERT, isLastOfDuel, type Position } from './position.ts';
import { beforePlay, INSURANCE, natural, type Profits, stood, surrendered } from './profits.ts';

/** One spot of a round in play, with all that can still become of it. */
export interface Seat {
  player: number;
  /** Its player chooses each move for their own chance, and not by the chart. */
  chooses: boolean;
  tree: HandTree;
  root: number;
}

/** Everyone does in a duel's last round, and an expert in any last round. */
export const choosesMoves = (position: Position, player: number): boolean =>
  isLastOfDuel(position) || (position.roundsLeft === 1 && position.skills[player] === EXPERT);

function cardsOf({ cards }: Hand): Cards {
  const points = cards.map(pointsOf);
  return {
    first: points[0]!,
    second: points[1]!,
    cardCount: cards.length,
    points: sum(points),
    hasAce: points.includes(1),
  };
}

/** In playing order. `insures` says by spot who takes insurance that is still on offer. */
export function seatsOf(position: Position, view: TableView, insures: readonly boolean[]): Seat[] {
  const { table } = position;
  const { rules } = table;
  const turn = view.phase === 'playing' ? view.turn! : -1;
  const chooses = (player: number): boolean => player === position.toAct || choosesMoves(position, player);
  const choosers = view.spots.filter(({ player }, index) => index >= turn && chooses(player));
  const pairs = choosers.filter(({ hands }) => hands.length > 1 || isPair(hands[0]!.cards)).length;
  // Each split that is followed multiplies the work for everyone who answers it.
  function splitsFor(player: number): Splits {
    if (choosers.length > 2) return player === position.toAct ? 'moves' : 'chart';
    return player === position.toAct || pairs < 2 ? 'both' : 'moves';
  }
  const profitsOf = (hand: Hand): Profits =>
    hand.outcome === 'surrender'
      ? surrendered(rules)
      : stood(rules, handValue(hand.cards).total, hand.doubled ? 2 : 1);

  return view.spots.map(({ player, bet, hands, insurance }, index) => {
    const isNatural = isBlackjack(hands[0]!);
    const played = isNatural ? [] : index < turn ? hands : hands.slice(0, index === turn ? view.active! : 0);
    let finished = played.reduce(
      (total, hand) => total.plus(profitsOf(hand)),
      isNatural ? natural(table) : beforePlay(rules),
    );
    if (insurance || insures[index]) finished = finished.plus(INSURANCE);
    const tree = new HandTree(table, pointsOf(view.dealer[0]!), chooses(player) ? 'anyMove' : 'chart');
    if (isNatural || index < turn) return { player, chooses: false, tree, root: tree.leaf(finished) };

    const spareBets = Math.floor(view.purses[player]! / bet - (insures[index] ? 0.5 : 0));
    const hand = hands[played.length]!;
    const spot = {
      ...unplayedSpot(finished, spareBets, splitsFor(player)),
      waiting: hands.length - played.length - 1,
      splitCard: pointsOf(hand.cards[0]!),
      handCount: hands.length,
    };
    return { player, chooses: chooses(player), tree, root: tree.hand(spot, cardsOf(hand)) };
  });
}
