import {
  type Card,
  type Command,
  DECK,
  type Game,
  IllegalPlayError,
  inRound,
  PERSON,
  play,
  type PlayResult,
  type Round,
  type RoundMove,
  spotNet,
} from '../core/engine/index.ts';
import { msg } from '../text/message.ts';
import {
  cardList,
  DamageError,
  MIDDLE_SEAT,
  moveList,
  type RoundRecord,
  type SpotRecord,
  unlessDamaged,
} from './records.ts';
import { parseTable } from './table-code.ts';

/** One spot's bet, and its moves so far. */
export type PlayedSpot = Pick<SpotRecord, 'player' | 'seat' | 'bet' | 'moves'>;

/** Enough to deal a round again and play it as far as its moves go. A `RoundRecord` is one. */
export interface Deal {
  table: string;
  chips: number;
  others: number[];
  cards: string;
  spots: PlayedSpot[];
}

/** A round of the player's alone, on one spot. */
export const soloDeal = ({
  bet,
  moves,
  ...round
}: Omit<Deal, 'others' | 'spots'> & { bet: number; moves: string }): Deal => ({
  ...round,
  others: [],
  spots: [{ player: PERSON, seat: MIDDLE_SEAT, bet, moves }],
});

export interface Step extends PlayResult {
  before: Game;
  command: Command;
}

/** The deal, then each spot's next move as its turn comes, until none is left. */
export function playThrough(start: Game, spots: readonly PlayedSpot[]): Step[] {
  const steps: Step[] = [];
  const waiting = spots.map(({ moves }) => moveList(moves));
  let command: Command | undefined = { move: 'deal', spots };
  try {
    for (let before = start; command; before = steps.at(-1)!.game) {
      const result = play(before, command);
      steps.push({ before, command, ...result });
      const move: RoundMove | undefined = inRound(result.game)
        ? waiting[result.game.round!.turn]!.shift()
        : undefined;
      command = move && { move };
    }
  } catch (error) {
    if (!(error instanceof IllegalPlayError)) throw error;
  }
  if (command || waiting.some((moves) => moves.length > 0)) throw new DamageError(msg('damage.illegal'));
  return steps;
}

export function fitsInDecks(cards: readonly Card[], decks: number): boolean {
  const copies = new Map<Card, number>();
  return cards.every((card) => copies.set(card, (copies.get(card) ?? 0) + 1).get(card)! <= decks);
}

// The round never reaches these cards. They make the shoe long enough that no time goes on a reshuffle.
const PADDING = Array.from({ length: 8 }, () => DECK).flat();

/** The table just before a stored round was dealt. */
export function gameBefore({ table, chips, others, cards: text }: Deal): Game {
  const rules = parseTable(table);
  const cards = cardList(text);
  if (!fitsInDecks(cards, rules.decks)) throw new DamageError(msg('damage.copies'));
  const shoe = { number: 1, salt: '', cards: cards.concat(PADDING), dealt: 0, nextKey: '0'.repeat(64) };
  return { rules, chips, others, runWon: null, shoe, round: null };
}

/** Every step of a finished round. Throws a `DamageError` unless the engine agrees with it. */
export function replayRound(deal: Deal): Step[] {
  const steps = playThrough(gameBefore(deal), deal.spots);
  const { game } = steps.at(-1)!;
  if (inRound(game) || game.round!.cardsDealt !== cardList(deal.cards).length)
    throw new DamageError(msg('damage.cards'));
  return steps;
}

/** For each spot, the player's decisions there. A round that the engine disagrees with has none. */
export function decisionsIn(deal: Deal): { game: Game; move: RoundMove }[][] {
  const moves = unlessDamaged(() => replayRound(deal))?.slice(1) ?? [];
  return deal.spots.map(({ player }, spot) =>
    moves
      .filter(({ before }) => player === PERSON && before.round!.turn === spot)
      .map(({ before, command }) => ({ game: before, move: command.move as RoundMove })),
  );
}

type Held = { cards: readonly Card[]; ids: readonly number[] };

export const inDealingOrder = (held: readonly Held[]): Card[] =>
  held
    .flatMap(({ cards, ids }) => cards.map((card, index) => ({ card, id: ids[index]! })))
    .sort((a, b) => a.id - b.id)
    .map(({ card }) => card);

/** A finished round's cards and outcome, as the record keeps them. */
export const outcomeOf = (
  round: Round,
  played: readonly (PlayedSpot & Pick<SpotRecord, 'helped'>)[],
): Pick<RoundRecord, 'cards' | 'dealer' | 'spots' | 'net'> => ({
  cards: inDealingOrder([
    { cards: round.dealer, ids: round.dealerIds },
    ...round.spots.flatMap((spot) => spot.hands),
  ]).join(' '),
  dealer: round.dealer.join(' '),
  spots: round.spots.map((spot, index) => ({
    ...played[index]!,
    insurance: spot.insurance?.bet ?? 0,
    hands: spot.hands.map(({ cards, bet, outcome, net }) => ({
      cards: cards.join(' '),
      bet,
      outcome: outcome!,
      net,
    })),
    net: spotNet(spot),
  })),
  net: round.net,
});
