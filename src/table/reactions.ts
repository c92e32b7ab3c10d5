import {
  type GameEvent,
  handAt,
  type HandPlace,
  handValue,
  isBlackjack,
  type RoundMove,
  type TableView,
} from '../core/engine/index.ts';

// What the table makes of an event, besides showing it. The first `people` players are people.

/** The answer to a card as it lands. */
export type Reaction = HandPlace & { kind: 'blackjack' | 'twentyOne' | 'bust'; isPersons: boolean };

/** A computer player's move, shown by its hand. */
export type Word = HandPlace & { move: RoundMove };

const isPersons = ({ spots }: TableView, spot: number, people: number): boolean =>
  spots[spot]!.player < people;

/** `view` is the table after `event`. */
export function reactionTo(event: GameEvent, view: TableView, people: number): Reaction | undefined {
  if (event.type !== 'cardDealt') return undefined;
  const hand = handAt(view, event);
  const { total } = handValue(hand.cards);
  // Cards dealt for no bet are only to be counted.
  if (total < 21 || hand.bet === 0) return undefined;
  return {
    spot: event.spot,
    hand: event.hand,
    kind: total > 21 ? 'bust' : isBlackjack(hand) ? 'blackjack' : 'twentyOne',
    isPersons: isPersons(view, event.spot, people),
  };
}

/** The move of a computer player that `event` begins, if any. `view` is the table before it. */
export function wordFor(event: GameEvent, view: TableView, people: number): Word | undefined {
  if (!('hand' in event) || isPersons(view, event.spot, people) || view.turn !== event.spot) return undefined;
  const { cards, doubled, wasSplit } = handAt(view, event);
  const hadChoice =
    cards.length > 1 && !doubled && handValue(cards).total < 21 && !(wasSplit && cards[0]![0] === 'A');
  const moves: Partial<Record<GameEvent['type'], RoundMove | false>> = {
    cardDealt: hadChoice && 'hit',
    handStood: hadChoice && 'stand',
    handDoubled: 'double',
    handSplit: 'split',
    handSettled: 'outcome' in event && event.outcome === 'surrender' && 'surrender',
  };
  const move = moves[event.type];
  return move ? { spot: event.spot, hand: event.hand, move } : undefined;
}
