import {
  type Card,
  DECK,
  type Game,
  IllegalPlayError,
  inRound,
  play,
  type Round,
  type RoundMove,
} from '../engine/index.ts';
import { parseTable } from '../links/table-code.ts';
import { msg } from '../text/message.ts';
import { cardList, DamageError, moveList, type RoundRecord } from './format.ts';

/** Enough to deal a round again and play it as far as its moves go. */
export interface Deal {
  table: string;
  chips: number;
  bet: number;
  cards: string;
  moves: string;
}

/** The game after the deal, and after each move. */
export function playThrough(start: Game, bet: number, moves: string): Game[] {
  try {
    const games = [play(start, { move: 'deal', bet }).game];
    for (const move of moveList(moves)) games.push(play(games.at(-1)!, { move }).game);
    return games;
  } catch (error) {
    throw error instanceof IllegalPlayError ? new DamageError(msg('damage.illegal')) : error;
  }
}

export function fitsInDecks(cards: readonly Card[], decks: number): boolean {
  const copies = new Map<Card, number>();
  return cards.every((card) => copies.set(card, (copies.get(card) ?? 0) + 1).get(card)! <= decks);
}

// The round never reaches these cards. They make the shoe long enough that no time goes on a reshuffle.
const PADDING = Array.from({ length: 8 }, () => DECK).flat();

/** The table just before a stored round was dealt. */
export function gameBefore({ table, chips, cards: text }: Deal): Game {
  const rules = parseTable(table);
  const cards = cardList(text);
  if (!fitsInDecks(cards, rules.decks)) throw new DamageError(msg('damage.copies'));
  const shoe = { number: 1, salt: '', cards: cards.concat(PADDING), dealt: 0, nextKey: '0'.repeat(64) };
  return { rules, chips, runWon: true, shoe, round: null };
}

export const dealOf = ({ table, chips, cards, moves, spots }: RoundRecord): Deal => ({
  table,
  chips,
  bet: spots[0].bet,
  cards,
  moves,
});

/** Each decision of a finished round, and how it ended. Throws a `DamageError` unless the engine agrees. */
export function replayRound(deal: Deal): { decisions: { game: Game; move: RoundMove }[]; end: Round } {
  const games = playThrough(gameBefore(deal), deal.bet, deal.moves);
  const last = games.at(-1)!;
  if (inRound(last) || last.round!.cardsDealt !== cardList(deal.cards).length)
    throw new DamageError(msg('damage.cards'));
  return {
    decisions: moveList(deal.moves).map((move, index) => ({ game: games[index]!, move })),
    end: last.round!,
  };
}

export function cardsInDealingOrder({ dealer, dealerIds, hands }: Round): string {
  const cards: Card[] = [];
  for (const held of [{ cards: dealer, ids: dealerIds }, ...hands]) {
    held.ids.forEach((id, index) => (cards[id] = held.cards[index]!));
  }
  return cards.join(' ');
}

/** A finished round's outcome, as the record keeps it. */
export const outcomeOf = (round: Round): Pick<RoundRecord, 'dealer' | 'spots' | 'net'> => ({
  dealer: round.dealer.join(' '),
  spots: [
    {
      player: 0,
      bet: round.bet,
      insurance: round.insurance,
      hands: round.hands.map(({ cards, bet, outcome, net }) => ({
        cards: cards.join(' '),
        bet,
        outcome: outcome!,
        net,
      })),
    },
  ],
  net: round.net,
});
