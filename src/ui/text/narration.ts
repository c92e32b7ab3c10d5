import type { GameEvent, Hand, TableView } from '../../engine/index.ts';
import { counted, formatChips } from '../format.ts';
import { capitalised, cardsText } from './cards.ts';
import { commonText } from './common.ts';
import { rulesText } from './rules.ts';
import { tableText } from './table.ts';

const change = (net: number): string =>
  net === 0 ? 'no change' : `${net > 0 ? 'plus' : 'minus'} ${formatChips(Math.abs(net))}`;
const handName = (view: TableView, index: number): string =>
  view.hands.length > 1 ? `Hand ${index + 1}` : 'Your hand';
const outcomeOf = (hand: Hand): string =>
  hand.outcome ? `${commonText.outcomes[hand.outcome]}, ${change(hand.net)}.` : '';

/** The whole table in words, a line for each party. */
export function describeTable(view: TableView): string[] {
  if (view.phase === 'empty') return ['No cards are on the table.'];
  const hole = view.dealerIds.length > view.dealer.length ? ', and one card face down' : '';
  const lines =
    view.dealer.length > 0
      ? [`Dealer: ${cardsText.list(view.dealer)}${hole}. Total ${cardsText.total(view.dealer)}.`]
      : [];
  view.hands.forEach((hand, index) => {
    if (hand.cards.length === 0) return;
    const inPlay = view.hands.length > 1 && view.active === index ? ', in play' : '';
    const cards = `${cardsText.list(hand.cards)}. Total ${cardsText.total(hand.cards)}`;
    lines.push(
      `${handName(view, index)}${inPlay}: ${cards}. Bet ${formatChips(hand.bet)}. ${outcomeOf(hand)}`.trim(),
    );
  });
  if (view.insurance) lines.push(`Insurance ${formatChips(view.insurance.bet)}.`);
  if (view.phase === 'over') lines.push(`Round over, ${change(view.net)}.`);
  return lines;
}

export const describeBalance = (chips: number): string => `You have ${counted(chips, 'chip')}.`;
export const describeBet = (bet: number): string => `Bet ${bet}.`;
export const describeOptions = (moves: string[]): string => `${moves.join(', ')}?`;

/** One event in words, or null for one that is not worth a line. `view` is the table after it. */
export function narrate(event: GameEvent, view: TableView): string | null {
  switch (event.type) {
    case 'cardDealt': {
      const { cards } = view.hands[event.hand]!;
      return `${handName(view, event.hand)}: ${cardsText.name(event.card)}.${cards.length > 1 ? ` Total ${cardsText.total(cards)}.` : ''}`;
    }
    case 'dealerCardDealt':
      if (view.dealer.length === 1) return `Dealer shows ${cardsText.name(event.card)}.`;
      return `Dealer draws ${cardsText.name(event.card)}. Total ${cardsText.total(view.dealer)}.`;
    case 'holeCardRevealed':
      return `Dealer turns over ${cardsText.name(event.card)}. Total ${cardsText.total(view.dealer)}.`;
    case 'dealerPeeked':
      return event.blackjack ? 'Dealer has blackjack.' : 'Dealer checks: no blackjack.';
    case 'insuranceSettled':
      return `Insurance ${event.net > 0 ? 'wins' : 'loses'} ${formatChips(Math.abs(event.net))}.`;
    case 'handSplit':
      return `Split into ${view.hands.length} hands.`;
    case 'handDoubled':
      return `Doubled to ${formatChips(view.hands[event.hand]!.bet)}.`;
    case 'turnStarted':
      return view.hands.length > 1
        ? `Now hand ${event.hand + 1}: ${cardsText.list(view.hands[event.hand]!.cards)}.`
        : null;
    case 'handSettled':
      return `${handName(view, event.hand)}: ${outcomeOf(view.hands[event.hand]!)}`;
    case 'roundEnded':
      return `${view.hands.length > 1 || view.insurance ? `${capitalised(change(event.net))} in all. ` : ''}${describeBalance(view.chips)}`;
    case 'cutCardReached':
      return 'The cut card is out.';
    case 'shoeShuffled':
      return event.midRound ? 'The shoe ran out, so the discards are shuffled.' : 'A new shoe is shuffled.';
    case 'runWon':
      return `${tableText.runWon}. ${tableText.runWonDetail(view.chips)}`;
    case 'runLost':
      return `${tableText.runLost}. ${tableText.runLostDetail}`;
    case 'runStarted':
      return `New run. ${describeBalance(event.chips)}`;
    case 'tableChanged':
      return `Now at the ${rulesText.tableName(event.rules)} table.`;
    case 'roundStarted':
    case 'holeCardDealt':
    case 'insuranceOffered':
    case 'insuranceAnswered':
    case 'handStood':
      return null;
  }
}
