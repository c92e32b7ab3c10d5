import type { Card } from './cards.ts';
import { allCards, cutPosition, reveal, shuffleShoe, withoutCards } from './shoe.ts';
import type { Game, Hand, PlayResult, Round, Spot } from './types.ts';

/** One command in progress: a private copy of the game, which the rules may change, and its events so far. */
export type Step = PlayResult;

export const beginStep = ({ rules, chips, others, runWon, shoe }: Game, round: Round | null): Step => ({
  game: { rules, chips, others, runWon, shoe, round },
  events: [],
  retiredShoes: [],
});

// Naming the fields copies several times faster than spreading. Card lists are never changed, so copies share them.
const copyHand = ({ cards, ids, bet, doubled, wasSplit, outcome, net }: Hand): Hand => ({
  cards,
  ids,
  bet,
  doubled,
  wasSplit,
  outcome,
  net,
});

const copySpot = ({ player, bet, seat, hands, insurance }: Spot): Spot => ({
  player,
  bet,
  seat,
  hands: hands.map(copyHand),
  insurance,
});

export function copyRound({
  phase,
  spots,
  turn,
  active,
  dealer,
  hole,
  dealerIds,
  cardsDealt,
  net,
}: Round): Round {
  return { phase, spots: spots.map(copySpot), turn, active, dealer, hole, dealerIds, cardsDealt, net };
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

const cardsOnTable = ({ dealer, hole, spots }: Round): Card[] => [
  ...dealer,
  ...(hole ? [hole] : []),
  ...spots.flatMap((spot) => spot.hands.flatMap((hand) => hand.cards)),
];

function drawCard(step: Step, round: Round): Card {
  const { game } = step;
  if (game.shoe.dealt === game.shoe.cards.length) replaceShoe(step, cardsOnTable(round));
  const { number, salt, cards, dealt, nextKey } = game.shoe;
  game.shoe = { number, salt, cards, dealt: dealt + 1, nextKey };
  if (dealt + 1 === cutPosition(game.rules)) step.events.push({ type: 'cutCardReached' });
  return cards[dealt]!;
}

/** As `[...list, item]`, which is slower because it reserves room for many more. */
function appended<Item>(list: readonly Item[], item: Item): Item[] {
  const longer = Array<Item>(list.length + 1);
  for (let index = 0; index < list.length; index++) longer[index] = list[index]!;
  longer[list.length] = item;
  return longer;
}

export function dealToHand(step: Step, round: Round, spot: number, index: number): void {
  const card = drawCard(step, round);
  const id = round.cardsDealt++;
  const hand = round.spots[spot]!.hands[index]!;
  hand.cards = appended(hand.cards, card);
  hand.ids = appended(hand.ids, id);
  step.events.push({ type: 'cardDealt', id, card, spot, hand: index });
}

export function dealToDealer(step: Step, round: Round, face: 'up' | 'down' = 'up'): void {
  const card = drawCard(step, round);
  const id = round.cardsDealt++;
  round.dealerIds = appended(round.dealerIds, id);
  if (face === 'up') round.dealer = appended(round.dealer, card);
  else round.hole = card;
  step.events.push(face === 'up' ? { type: 'dealerCardDealt', id, card } : { type: 'holeCardDealt', id });
}
