import type { Card } from './cards.ts';
import type { Rules } from './rules.ts';
import type { RevealedShoe, Shoe } from './shoe.ts';

export const MOVES = ['deal', 'hit', 'stand', 'double', 'split', 'surrender', 'insure', 'decline'] as const;
export type Move = (typeof MOVES)[number];
export type RoundMove = Exclude<Move, 'deal'>;
export type HandMove = Exclude<RoundMove, 'insure' | 'decline'>;

/** One bet of one player. */
export interface SpotBet {
  player: number;
  bet: number;
  /** Where it is on the felt. The engine only passes this on. */
  seat?: number;
}

export interface Command {
  move: Move;
  /** For `deal`: one spot of the `PERSON`. */
  bet?: number;
  /** For `deal`: every spot, in dealing order. */
  spots?: readonly SpotBet[];
}

export type Outcome = 'blackjack' | 'win' | 'tie' | 'loss' | 'bust' | 'surrender';

export interface Hand {
  cards: readonly Card[];
  /** For each card, its place in the round's dealing order. */
  ids: readonly number[];
  bet: number;
  doubled: boolean;
  wasSplit: boolean;
  outcome: Outcome | null;
  /** The profit on this hand, once it has an outcome. */
  net: number;
}

export interface Spot extends SpotBet {
  /** The hand that it was dealt, or those split from it. */
  hands: Hand[];
  /** `net` is null until the side bet is settled. */
  insurance: { readonly bet: number; readonly net: number | null } | null;
}

export interface Round {
  phase: 'insurance' | 'playing' | 'over';
  spots: Spot[];
  /** The spot whose turn it is, and the hand of it in play. */
  turn: number;
  active: number;
  /** Face up. */
  dealer: readonly Card[];
  /** Until it is turned over, at a table that has one. */
  hole: Card | null;
  dealerIds: readonly number[];
  cardsDealt: number;
  /** The `PERSON`'s profit on everything settled so far, insurance included. */
  net: number;
}

/** Plain JSON. It holds the hole card and the shoe, so show a player `tableView(game)` instead. */
export interface Game {
  rules: Rules;
  /** The `PERSON`'s purse, and those of the players after. `purseOf` reads anyone's. */
  chips: number;
  others: readonly number[];
  /** Null in a game that is no run. */
  runWon: boolean | null;
  shoe: Shoe;
  round: Round | null;
}

/** Indices into the round's spots, and that spot's hands. */
export interface HandPlace {
  spot: number;
  hand: number;
}

export type GameEvent =
  /** `bet` is all that the `PERSON` has staked. */
  | { type: 'roundStarted'; bet: number; spots: SpotBet[] }
  | ({ type: 'cardDealt'; id: number; card: Card } & HandPlace)
  | { type: 'dealerCardDealt'; id: number; card: Card }
  | { type: 'holeCardDealt'; id: number }
  | { type: 'insuranceOffered'; spot: number }
  | { type: 'insuranceAnswered'; spot: number; bet: number }
  | { type: 'dealerPeeked'; blackjack: boolean }
  | { type: 'insuranceSettled'; spot: number; net: number }
  | ({ type: 'turnStarted' | 'handStood' | 'handDoubled' | 'handSplit' } & HandPlace)
  | { type: 'holeCardRevealed'; id: number; card: Card }
  | ({ type: 'handSettled'; outcome: Outcome; net: number } & HandPlace)
  /** `net` is the `PERSON`'s. */
  | { type: 'roundEnded'; net: number }
  | { type: 'cutCardReached' }
  | { type: 'shoeShuffled'; number: number; size: number; midRound: boolean }
  | { type: 'runWon' }
  | { type: 'runLost' }
  | { type: 'runStarted'; chips: number }
  | { type: 'tableChanged'; rules: Rules };

export interface PlayResult {
  game: Game;
  events: GameEvent[];
  /** Shoes that this step took out of play, whose order is no longer a secret. */
  retiredShoes: RevealedShoe[];
}
