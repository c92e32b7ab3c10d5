import {
  type Card,
  dealerDraws,
  type GameEvent,
  handValue,
  isTwoCard21,
  pointsOf,
  type TableView,
  viewAfter,
} from '../../../core/engine/index.ts';
import { compare, profit } from '../../../core/engine/settle.ts';
import { sum } from '../../../core/sum.ts';
import { orderOf } from '../../../core/tournament/standings.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import { endingIf, type Stake, stakeAt } from './stakes.ts';

export type DealersTotal = 17 | 18 | 19 | 20 | 21 | 'bust' | 'blackjack';

/** A hand that makes each. */
const HANDS: [DealersTotal, Card[]][] = [
  [17, ['TS', '7S']],
  [18, ['TS', '8S']],
  [19, ['TS', '9S']],
  [20, ['TS', 'TH']],
  [21, ['TS', '5S', '6S']],
  ['bust', ['TS', '6S', 'TH']],
  ['blackjack', ['TS', 'AS']],
];

/** Those that the dealer can still make. */
export const dealersHands = ({ rules, dealer }: TableView): typeof HANDS =>
  HANDS.filter(
    ([total]) => total !== 'blackjack' || (!rules.holeCard && [1, 10].includes(pointsOf(dealer[0]!))),
  );

/** The dealer's turn, in a round where it decides a cut or the tournament. */
export interface Showdown {
  kind: Stake['kind'];
  /** At a cut, `players` are those who go out. At the end they are the winners, and the `tied` play an extra round. */
  totals: { total: DealersTotal; players: number[]; tied: number[] }[];
}

/** The same for totals that end alike. */
export const endingKey = ({ players, tied }: Showdown['totals'][number]): string => [players, tied].join(' ');

/** If every hand stood as it is. */
export function pursesIf({ purses, spots, rules }: TableView, dealer: Card[]): number[] {
  const paidTo = ({ hands, insurance }: TableView['spots'][number]): number =>
    sum(hands, (hand) => (hand.outcome ? 0 : hand.bet + profit(rules, hand.bet, compare(hand, dealer)))) +
    (insurance?.net === null && isTwoCard21(dealer) ? 3 * insurance.bet : 0);
  return purses.map(
    (purse, player) =>
      purse +
      sum(
        spots.filter((spot) => spot.player === player),
        paidTo,
      ),
  );
}

/** From the table as it is when all have played, so it knows no more than the player does. Null if all totals end alike. */
function showdownAt(tournament: Tournament, index: number, view: TableView): Showdown | null {
  const { kind, isNow } = stakeAt(tournament, index);
  if (!isNow) return null;
  const totals = dealersHands(view).map(([total, cards]) => {
    const { won, out } = endingIf(tournament, index, pursesIf(view, cards));
    if (kind === 'cut') return { total, players: out, tied: [] };
    const tied = orderOf(tournament, index).filter((player) => ![...won, ...out].includes(player));
    return { total, players: won, tied };
  });
  return new Set(totals.map(endingKey)).size > 1 ? { kind, totals } : null;
}

/** The showdown among `events`, which follow `before`, with the event that it leads up to. */
export function showdownIn(
  tournament: Tournament,
  index: number,
  before: TableView,
  events: GameEvent[],
): (Showdown & { event: GameEvent }) | null {
  let view = before;
  for (const event of events) {
    if (event.type === 'dealerPeeked' && event.blackjack) return null;
    if (event.type === 'holeCardRevealed' || (event.type === 'dealerCardDealt' && view.dealer.length === 1)) {
      const showdown = showdownAt(tournament, index, view);
      return showdown && { ...showdown, event };
    }
    view = viewAfter(view, event);
  }
  return null;
}

/** What the dealer's face-up cards have come to, once no more are to be drawn. */
export function totalMade({ dealer, rules }: TableView): DealersTotal | null {
  const { total, soft } = handValue(dealer);
  if (dealer.length < 2 || dealerDraws(rules, total, soft)) return null;
  return isTwoCard21(dealer) ? 'blackjack' : total > 21 ? 'bust' : (total as DealersTotal);
}
