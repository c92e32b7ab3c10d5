import { tookEvenMoney } from '../activities/banners.ts';
import type { Card, GameEvent, Hand, TableView } from '../engine/index.ts';
import { tableName } from '../links/table-code.ts';
import { type Message, msg, sentences } from '../text/message.ts';
import { cardName, handNumber, totalName } from '../text/names.ts';

const change = (net: number): Message =>
  msg('say.change', { sign: net > 0 ? 'plus' : net < 0 ? 'minus' : 'none', chips: Math.abs(net) });
const total = (cards: readonly Card[]): Message => msg('say.total', { total: totalName(cards) });

export const describeBalance = (chips: number): Message => msg('say.balance', { chips });

/** A settled hand's result as the player should take it. */
export const resultOf = (
  view: TableView,
  hand: Hand,
): { outcome: Hand['outcome'] | 'evenMoney'; net: number } =>
  hand.outcome && tookEvenMoney(view) ? { outcome: 'evenMoney', net: hand.bet } : hand;

function outcomeWords(view: TableView, hand: Hand): { outcome: Message; change: Message } {
  const { outcome, net } = resultOf(view, hand);
  return { outcome: msg(`outcome.${outcome!}`), change: change(net) };
}

function describeHand(view: TableView, hand: Hand, index: number): Message[] {
  const values = { hand: handNumber(index, view.hands), cards: hand.cards.map(cardName) };
  return sentences(
    values.hand > 0 && view.active === index ? msg('say.handInPlay', values) : msg('say.hand', values),
    total(hand.cards),
    msg('say.bet', { bet: hand.bet }),
    hand.outcome && msg('say.outcome', outcomeWords(view, hand)),
  );
}

/** The whole table in words, a line for each party. */
export function describeTable(view: TableView): Message[][] {
  const { phase, dealer, dealerIds, hands, insurance, net } = view;
  if (phase === 'empty') return [[msg('say.empty')]];
  const cards = dealer.map(cardName);
  const lines = [
    dealer.length > 0
      ? [
          msg(dealerIds.length > dealer.length ? 'say.dealerWithHole' : 'say.dealer', { cards }),
          total(dealer),
        ]
      : [],
    ...hands.map((hand, index) => (hand.cards.length > 0 ? describeHand(view, hand, index) : [])),
    sentences(insurance && !tookEvenMoney(view) && msg('say.insurance', { bet: insurance.bet })),
    sentences(phase === 'over' && msg('say.roundOver', { change: change(net) })),
  ];
  return lines.filter((line) => line.length > 0);
}

/** One event in words: none, if it is not worth a line. `view` is the table after it. */
export function narrate(event: GameEvent, view: TableView): Message[] {
  const { hands, dealer, chips } = view;
  const held = 'hand' in event ? hands[event.hand]! : null;
  const hand = 'hand' in event ? handNumber(event.hand, hands) : 0;
  switch (event.type) {
    case 'cardDealt':
      return sentences(
        msg('say.hand', { hand, cards: cardName(event.card) }),
        held!.cards.length > 1 && total(held!.cards),
      );
    case 'dealerCardDealt':
      if (dealer.length === 1) return [msg('say.dealerShows', { card: cardName(event.card) })];
      return [msg('say.dealerDraws', { card: cardName(event.card) }), total(dealer)];
    case 'holeCardRevealed':
      return [msg('say.dealerTurns', { card: cardName(event.card) }), total(dealer)];
    case 'dealerPeeked':
      return [msg(event.blackjack ? 'say.dealerBlackjack' : 'say.noBlackjack')];
    case 'insuranceSettled':
      if (tookEvenMoney(view)) return [];
      return [
        msg(event.net > 0 ? 'say.insuranceWins' : 'say.insuranceLoses', { chips: Math.abs(event.net) }),
      ];
    case 'handSplit':
      return [msg('say.split', { hands: hands.length })];
    case 'handDoubled':
      return [msg('say.doubled', { bet: held!.bet })];
    case 'turnStarted':
      return sentences(hand > 0 && msg('say.turn', { hand, cards: held!.cards.map(cardName) }));
    case 'handSettled':
      return [msg('say.handSettled', { hand, ...outcomeWords(view, held!) })];
    case 'roundEnded':
      return sentences(
        (hands.length > 1 || view.insurance) && msg('say.inAll', { change: change(event.net) }),
        describeBalance(chips),
      );
    case 'cutCardReached':
      return [msg('say.cutCard')];
    case 'shoeShuffled':
      return [msg(event.midRound ? 'say.discardsShuffled' : 'say.shuffled')];
    case 'runWon':
      return [msg('say.runWon'), msg('run.wonDetail', { chips })];
    case 'runLost':
      return [msg('say.runLost'), msg('run.lostDetail')];
    case 'runStarted':
      return [msg('say.newRun'), describeBalance(event.chips)];
    case 'tableChanged':
      return [msg('say.table', { table: tableName(event.rules) })];
    case 'roundStarted':
    case 'holeCardDealt':
    case 'insuranceOffered':
    case 'insuranceAnswered':
    case 'handStood':
      return [];
  }
}
