import type { Card } from './cards.ts';
import { allCards, cutPosition, reveal, shuffleShoe, withoutCards } from './shoe.ts';
import type { Game, Hand, PlayResult, Round } from './types.ts';

/** One command in progress: a private copy of the game, which the rules may change, and its events so far. */
export type Step = PlayResult;

export const beginStep = ({ rules, chips, runWon, shoe }: Game, round: Round | null): Step => ({
  game: { rules, chips, runWon, shoe, round },
  events: [],
  retiredShoes: [],
});

// Naming the fields copies several times faster than spreading. Card lists are never changed, so copies share them.
const copyHand = ({ cards, ids, bet, doubled, outcome, net }: Hand): Hand => ({
  cards,
  ids,
  bet,
  doubled,
  outcome,
  net,
});

export function copyRound({
  phase,
  bet,
  hands,
  active,
  dealer,
  dealerIds,
  cardsDealt,
  insurance,
  net,
}: Round): Round {
  return { phase, bet, hands: hands.map(copyHand), active, dealer, dealerIds, cardsDealt, insurance, net };
}

/** Shuffles all the table's cards into a new shoe, except any that are still in play. */
export function replaceShoe(step: Step, inPlay: readonly Card[] = []): void {
  const { game } = step;
  const cards = withoutCards(allCards(game.rules.decks), inPlay);
  step.retiredShoes.push(reveal(game.shoe));
  game.shoe = shuffleShoe(cards, game.shoe.nextKey, game.shoe.number + 1);
  step.events.push({
    type: 'shoeShuffled',
    number: game.shoe.number,
    size: cards.length,
    midRound: inPlay.length > 0,
  });
}

function drawCard(step: Step, round: Round): Card {
  const { game } = step;
  if (game.shoe.dealt === game.shoe.cards.length) {
    replaceShoe(step, [...round.dealer, ...round.hands.flatMap((hand) => hand.cards)]);
  }
  const { number, salt, cards, dealt, nextKey } = game.shoe;
  game.shoe = { number, salt, cards, dealt: dealt + 1, nextKey };
  if (dealt + 1 === cutPosition(game.rules.decks)) step.events.push({ type: 'cutCardReached' });
  return cards[dealt]!;
}

export function dealToHand(step: Step, round: Round, index: number): void {
  const card = drawCard(step, round);
  const id = round.cardsDealt++;
  const hand = round.hands[index]!;
  hand.cards = [...hand.cards, card];
  hand.ids = [...hand.ids, id];
  step.events.push({ type: 'cardDealt', id, card, hand: index });
}

export function dealToDealer(step: Step, round: Round): void {
  const card = drawCard(step, round);
  const id = round.cardsDealt++;
  const isHoleCard = round.dealer.length === 1;
  round.dealer = [...round.dealer, card];
  round.dealerIds = [...round.dealerIds, id];
  step.events.push(isHoleCard ? { type: 'holeCardDealt', id } : { type: 'dealerCardDealt', id, card });
}
