import {
  blackjackWinnings,
  type Hand,
  handValue,
  isBlackjack,
  isEvenMoney,
  type RoundMove,
  type Spot,
  type TableView,
} from '../../../core/engine/index.ts';
import { sum } from '../../../core/sum.ts';
import type { Position } from '../../../core/tournament/thinking/position.ts';
import { type Message, msg } from '../../../text/message.ts';
import { moveName, totalName } from '../../../text/names.ts';
import { mostAfterRound, opponentsIn, withMost } from './opponents.ts';

/** Where a spot's player can end this round, with the stakes that are out now. */
interface Prospects {
  /** Its hands that are not settled. */
  waiting: Hand[];
  isDone: boolean;
  ifWon: number;
  ifLost: number;
  /** At most. */
  ifDealerBlackjack: number;
}

/** Whether a hand will take no more cards. */
const isPlayed = ({ phase, turn, active, spots }: TableView, spot: number, hand: number): boolean =>
  isBlackjack(spots[spot]!.hands[hand]!) || (phase === 'playing' && (spot - turn! || hand - active!) < 0);

function prospectsOf(view: TableView, player: number): Prospects {
  const index = view.spots.findIndex((spot) => spot.player === player);
  const { bet, hands, insurance } = view.spots[index]!;
  const waiting = hands.filter(({ outcome }) => outcome === null);
  const purse = view.purses[player]!;
  const withPayouts = (payout: (hand: Hand) => number): number => purse + sum(waiting, payout);
  const mayYetInsure = view.phase === 'insurance' && index > view.turn! && purse >= bet / 2;
  const fromInsurance = insurance?.net === null ? 3 * insurance.bet : mayYetInsure ? bet : 0;
  return {
    waiting,
    isDone: view.phase === 'playing' && hands.every((_, hand) => isPlayed(view, index, hand)),
    ifWon: withPayouts(
      (hand) => hand.bet + (isBlackjack(hand) ? blackjackWinnings(view.rules, hand.bet) : hand.bet),
    ),
    ifLost: purse,
    ifDealerBlackjack: withPayouts((hand) => (isBlackjack(hand) ? hand.bet : 0)) + fromInsurance,
  };
}

const addsBet = (move: RoundMove): boolean => move === 'double' || move === 'split';

/** In the last round, whether the player finishes first after this move whatever the cards, if they add no other bet. */
export function isLocked(position: Position, view: TableView, move: RoundMove): boolean {
  const { bet } = view.spots[view.turn!]!;
  const betsAdded = addsBet(move) ? 1 : move === 'insure' ? 0.5 : move === 'surrender' ? -0.5 : 0;
  const least = view.chips - betsAdded * bet;
  return (
    position.roundsLeft === 1 &&
    opponentsIn(position).every((opponent) => {
      const { isDone, ifWon, ifDealerBlackjack } = prospectsOf(view, opponent.player);
      return least > (isDone ? Math.max(ifWon, ifDealerBlackjack) : mostAfterRound(position.room, opponent));
    })
  );
}

type Rival = Prospects & { rank: string };

function insuranceReason(view: TableView, spot: Spot, own: Prospects, rivals: Rival[]): Message | null {
  const insured = own.ifDealerBlackjack + spot.bet;
  if (isEvenMoney(view.rules, spot)) return msg('tactic.evenMoney', { total: insured });
  const { rank, ifDealerBlackjack } = withMost(rivals, (each) => each.ifDealerBlackjack);
  return insured > ifDealerBlackjack ? msg('tactic.insure', { rank }) : null;
}

/** Whether the rival has stood on a hand that wins whenever this one does. */
function winsAlongside(rival: Rival, hand: Hand): boolean {
  const { total } = handValue(hand.cards);
  const winsToo = (other: Hand): boolean => total <= 17 || handValue(other.cards).total >= total;
  return rival.isDone && rival.waiting.length > 0 && rival.waiting.every(winsToo);
}

function standingsReason(
  view: TableView,
  rivals: Rival[],
  move: RoundMove,
  byChart: RoundMove,
): Message | null {
  const spot = view.spots[view.turn!]!;
  const own = prospectsOf(view, view.player);
  if (move === 'insure') return insuranceReason(view, spot, own, rivals);
  if (move === 'surrender') {
    const total = own.ifLost + spot.bet / 2;
    const { rank, ifLost, waiting } = withMost(rivals, (each) => each.ifLost);
    const canLose = waiting.length > 0 && !waiting.some(isBlackjack);
    return canLose && total > ifLost ? msg('tactic.surrender', { rank, total }) : null;
  }

  const top = withMost(rivals, ({ ifWon }) => ifWon);
  const values = { rank: top.rank, total: top.ifWon, chips: own.ifWon - top.ifWon };
  const isFixed = top.waiting.length === 0;
  if (values.chips > 0) {
    if (!addsBet(byChart) || addsBet(move)) return null;
    return msg(isFixed ? 'tactic.oneIsEnoughFixed' : 'tactic.oneIsEnough', values);
  }
  if (spot.hands.length > 1) return null;
  if (addsBet(move) && values.chips + spot.bet > 0)
    return msg(isFixed ? 'tactic.needTwoFixed' : 'tactic.needTwo', values);
  const hand = spot.hands[0]!;
  const mustOutdraw = move === 'hit' && values.chips < 0 && winsAlongside(top, hand);
  return mustOutdraw ? msg('tactic.outdraw', { rank: top.rank, hand: totalName(hand.cards) }) : null;
}

/** Why the player should make `move`, where the chart has another. */
export function offChartReason(
  position: Position,
  view: TableView,
  move: RoundMove,
  byChart: RoundMove,
): Message {
  const rivals = opponentsIn(position).map(({ player, rank }) => ({ rank, ...prospectsOf(view, player) }));
  return standingsReason(view, rivals, move, byChart) ?? msg('tactic.offChart', { move: moveName(byChart) });
}
