import { handValue, hasBlackjack, isTwoCard21, type TableView } from '../../engine/index.ts';
import type { Drill } from '../../play/drill.ts';
import { chartMove } from '../../strategy/chart.ts';
import { formatNet } from '../../ui/format.ts';
import { reasonFor } from '../../ui/text/advice.ts';
import { cardsText } from '../../ui/text/cards.ts';
import { commonText } from '../../ui/text/common.ts';
import { tableText as text } from '../../ui/text/table.ts';
import type { Table } from './table.ts';

/** What the band between the dealer and the player says. */
export interface Message {
  /** A result is lettered on the felt; the others are set on a plate. */
  look: 'win' | 'blackjack' | 'tie' | 'loss' | 'advice' | 'right' | 'warning' | 'prompt';
  title: string;
  text: string;
}

/** For this many rounds, the table explains what it is doing. */
const NEWCOMER_ROUNDS = 2;

function headline({ hands, dealer, insurance, net, rules }: TableView): string {
  const { result } = text;
  const only = hands.every((hand) => hand.outcome === hands[0]!.outcome) ? hands[0]!.outcome : null;
  if (net > 0) {
    if (!hasBlackjack(hands)) return result.win;
    return insurance && rules.blackjackPays === '3:2' ? result.evenMoney : result.blackjack;
  }
  if (net === 0) return hands.every((hand) => hand.outcome === 'tie') ? result.tie : result.even;
  if (isTwoCard21(dealer)) return result.dealerBlackjack;
  return only === 'bust' || only === 'surrender' || only === 'loss' ? result[only] : result.down;
}

export function resultMessage(view: TableView): Message {
  const { net, dealer, insurance, hands } = view;
  const details = [
    handValue(dealer).total > 21 && text.dealerBusts,
    hands.length === 1 && hands[0]!.outcome === 'tie' && !insurance && text.betReturned,
    insurance?.net && text.insuranceResult(insurance.net),
    view.shoe.dealt === 0 && text.freshShoe,
  ];
  return {
    look: net > 0 ? (hasBlackjack(hands) ? 'blackjack' : 'win') : net < 0 ? 'loss' : 'tie',
    title: net === 0 ? headline(view) : `${headline(view)} ${formatNet(net)}`,
    text: details.filter(Boolean).join(' '),
  };
}

function insuranceOffer({ hands, rules }: TableView): Message {
  const { bet } = hands[0]!;
  return hasBlackjack(hands) && rules.blackjackPays === '3:2'
    ? { look: 'advice', title: text.evenMoneyTitle, text: text.evenMoneyOffer(bet) }
    : { look: 'advice', title: text.insuranceTitle, text: text.insurance(bet / 2) };
}

function drillVerdict(drill: Drill, { move, right }: NonNullable<Drill['answer']>): Message {
  const best = chartMove(drill.chart, drill.game);
  const { moves } = commonText;
  const title = right ? text.drillRight(moves[best]) : text.drillWrong(moves[best], moves[move]);
  return { look: right ? 'right' : 'warning', title, text: reasonFor(drill.game, best) };
}

const prompt = (words: string): Message => ({ look: 'prompt', title: '', text: words });

/** The most pressing thing there is to say. Reads signals, so call it from a `computed`. */
export function messageFor(table: Table): Message | null {
  const { presenter, teacher } = table;
  const [view, underWay, sitting] = [presenter.view.value, presenter.underWay.value, table.sitting.value];
  const [notice, answer, coaching] = [table.notice.value, table.drillAnswer.value, teacher.coaching.value];
  const isNewcomer = sitting.kind === 'play' && table.app.session.save.roundsFinished < NEWCOMER_ROUNDS;

  if (notice) return { look: 'warning', title: '', text: notice.text };
  if (table.runEnd.value || underWay === 'shoeShuffled') return null;
  if (answer) return drillVerdict(sitting as Drill, answer);
  if (view.phase === 'over') {
    const result = resultMessage(view);
    return coaching
      ? { look: 'advice', title: `${result.title} · ${coaching.title}`, text: coaching.text }
      : result;
  }
  if (presenter.moving.value)
    return isNewcomer && underWay === 'dealerPeeked' && !view.insurance ? prompt(text.peeking) : null;

  const advice = teacher.hint.value ?? coaching ?? teacher.odds.value?.note;
  if (advice) return { look: 'advice', title: advice.title, text: advice.text };
  if (view.phase === 'insurance') return insuranceOffer(view);
  if (view.phase === 'empty') return sitting.kind === 'replay' ? prompt(text.replayIntro) : null;
  const { cards } = view.hands[view.active!]!;
  if (view.insurance?.net && view.hands.length === 1 && cards.length === 2)
    return prompt(text.insuranceLost(view.insurance.net));
  return isNewcomer ? prompt(text.firstHand(cardsText.total(cards))) : null;
}
