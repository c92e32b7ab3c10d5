import {
  cutPosition,
  handValue,
  hasBlackjack,
  isEvenMoney,
  isTwoCard21,
  type TableView,
} from '../../engine/index.ts';
import type { Drill } from '../../play/drill.ts';
import { chartMove } from '../../strategy/chart.ts';
import { formatNet } from '../../ui/format.ts';
import { reasonFor } from '../../ui/text/advice.ts';
import { cardsText } from '../../ui/text/cards.ts';
import { commonText } from '../../ui/text/common.ts';
import { tableText as text } from '../../ui/text/table.ts';
import type { Table } from './table.ts';
import type { Note } from './teacher.ts';

/** What the band between the dealer and the player says. */
export interface Message {
  /** A result is lettered on the felt; the others are set on a plate. */
  look:
    | 'win'
    | 'blackjack'
    | 'tie'
    | 'loss'
    | 'advice'
    | 'right'
    | 'warning'
    | 'prompt'
    | 'run-won'
    | 'run-lost';
  title: string;
  text: string;
  /** It is about the hand in play, and goes beside it where there is room. */
  byHand?: boolean;
}

/** For this many rounds, the table explains what it is doing. */
const NEWCOMER_ROUNDS = 2;

function headline({ hands, dealer, insurance, net, rules }: TableView): string {
  const { result } = text;
  const withNet = (words: string): string => `${words} ${formatNet(net)}`;
  if (net > 0) {
    if (!hasBlackjack(hands)) return withNet(result.win);
    return withNet(insurance && isEvenMoney(rules, hands) ? result.evenMoney : result.blackjack);
  }
  if (net === 0) return hands.every((hand) => hand.outcome === 'tie') ? result.tie : result.even;
  if (isTwoCard21(dealer)) return withNet(result.dealerBlackjack);
  const only = hands.length === 1 && !insurance ? hands[0]!.outcome : null;
  return only === 'bust' || only === 'surrender' ? withNet(result[only]) : text.lose(-net);
}

/** `coaching` takes the place of the lesser details. */
export function resultMessage(view: TableView, coaching?: string): Message {
  const { net, dealer, insurance, hands } = view;
  const details = [
    net >= 0 && isTwoCard21(dealer) && text.dealerHasBlackjack,
    insurance?.net && text.insuranceResult(insurance.net),
    coaching ?? (handValue(dealer).total > 21 && text.dealerBusts),
    !coaching && hands.length === 1 && hands[0]!.outcome === 'tie' && !insurance && text.betReturned,
    !coaching && view.shoe.dealt === 0 && text.freshShoe,
  ];
  return {
    look: net > 0 ? (hasBlackjack(hands) ? 'blackjack' : 'win') : net < 0 ? 'loss' : 'tie',
    title: headline(view),
    text: details.filter(Boolean).join(' '),
  };
}

function runEndMessage(won: boolean, view: TableView): Message {
  const lastRound = view.phase === 'over' ? `${headline(view)}. ` : '';
  return won
    ? { look: 'run-won', title: text.runWon, text: lastRound + text.runWonDetail(view.chips) }
    : { look: 'run-lost', title: text.runLost, text: lastRound + text.runLostDetail };
}

function insuranceOffer({ hands, rules }: TableView): Message {
  const { bet } = hands[0]!;
  return isEvenMoney(rules, hands)
    ? { look: 'advice', title: text.evenMoneyTitle, text: text.evenMoneyOffer(bet) }
    : { look: 'advice', title: text.insuranceTitle, text: text.insurance(bet / 2) };
}

function drillVerdict(drill: Drill, { move, right }: NonNullable<Drill['answer']>): Message {
  const best = chartMove(drill.chart, drill.game);
  const { moves } = commonText;
  const title = right ? text.drillRight(moves[best]) : text.drillWrong(moves[best], moves[move]);
  return { look: right ? 'right' : 'warning', title, text: reasonFor(drill.game, best) };
}

const advice = (note: Note): Message => ({
  look: 'advice',
  title: note.title,
  text: note.text,
  byHand: true,
});
const prompt = (words: string): Message => ({ look: 'prompt', title: '', text: words });

/** The most pressing thing there is to say. Reads signals, so call it from a `computed`. */
export function messageFor(table: Table): Message | null {
  const { presenter, teacher } = table;
  const [view, underWay, sitting] = [presenter.view.value, presenter.underWay.value, table.sitting.value];
  const [notice, answer, coaching] = [table.notice.value, table.drillAnswer.value, teacher.coaching.value];
  const isNewcomer = sitting.kind === 'play' && table.app.session.save.roundsFinished < NEWCOMER_ROUNDS;

  if (notice) return { look: 'warning', title: '', text: notice.text };
  if (underWay === 'shoeShuffled') return null;
  if (table.runEnd.value) return runEndMessage(table.runEnd.value === 'won', view);
  if (answer) return drillVerdict(sitting as Drill, answer);
  if (view.phase === 'over') return resultMessage(view, coaching?.brief);
  if (presenter.moving.value)
    return isNewcomer && underWay === 'dealerPeeked' && !view.insurance ? prompt(text.peeking) : null;

  const hint = teacher.hint.value;
  if (hint) return advice(hint);
  if (view.phase === 'insurance')
    return teacher.odds.value?.note ? advice(teacher.odds.value.note) : insuranceOffer(view);
  if (view.phase === 'empty') return sitting.kind === 'replay' ? prompt(text.replayIntro) : null;
  const { cards } = view.hands[view.active!]!;
  if (view.insurance?.net && view.hands.length === 1 && cards.length === 2) {
    return prompt(`${text.insuranceLost(view.insurance.net)} ${coaching?.brief ?? ''}`);
  }
  const note = coaching ?? teacher.odds.value?.note;
  if (note) return advice(note);
  if (view.shoe.dealt >= cutPosition(view.rules.decks)) return prompt(text.cutCard);
  return isNewcomer && view.hands.length === 1
    ? { ...prompt(text.firstHand(cardsText.total(cards))), byHand: true }
    : null;
}
