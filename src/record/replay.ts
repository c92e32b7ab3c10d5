import {
  type Card,
  DECK,
  type Game,
  IllegalPlayError,
  inRound,
  play,
  type RoundMove,
} from '../engine/index.ts';
import { cardList, DamageError, moveList, type RoundRecord } from './format.ts';
import { parseTable } from './table-code.ts';

export type MoveWatcher = (before: Game, move: RoundMove, index: number) => void;

/** Deals and plays a stored round. */
export function playThrough(start: Game, round: { bet: number; moves: string }, watch?: MoveWatcher): Game {
  try {
    return moveList(round.moves).reduce(
      (game, move, index) => {
        const next = play(game, { move }).game;
        watch?.(game, move, index);
        return next;
      },
      play(start, { move: 'deal', bet: round.bet }).game,
    );
  } catch (error) {
    throw error instanceof IllegalPlayError ? new DamageError('its bet or moves break the rules') : error;
  }
}

export function fitsInDecks(cards: readonly Card[], decks: number): boolean {
  const copies = new Map<Card, number>();
  return cards.every((card) => copies.set(card, (copies.get(card) ?? 0) + 1).get(card)! <= decks);
}

// The round never reaches these cards. They make the shoe long enough that no time goes on a reshuffle.
const PADDING = Array.from({ length: 8 }, () => DECK).flat();

/** The table just before a recorded round was dealt. */
export function gameBefore(round: RoundRecord): Game {
  const rules = parseTable(round.table);
  const cards = cardList(round.cards);
  if (!fitsInDecks(cards, rules.decks))
    throw new DamageError('it has more copies of a card than its shoe had');
  const shoe = {
    number: round.shoe,
    salt: '',
    cards: cards.concat(PADDING),
    dealt: 0,
    nextKey: '0'.repeat(64),
  };
  return { rules, chips: round.chips, runWon: true, shoe, round: null };
}

/** The table as a recorded round ended. Throws a `DamageError` unless the engine agrees with the record. */
export function replayRound(round: RoundRecord, watch?: MoveWatcher): Game {
  const game = playThrough(gameBefore(round), round, watch);
  if (inRound(game) || game.round!.cardsDealt !== cardList(round.cards).length) {
    throw new DamageError('its cards do not fit its moves');
  }
  if (game.round!.net !== round.net) throw new DamageError('its result does not follow from its cards');
  return game;
}

/** The result of `read`, or null if what it reads is damaged. */
export function unlessDamaged<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof DamageError) return null;
    throw error;
  }
}
