import type { Card } from './cards.ts';
import type { Rules } from './rules.ts';
import type { RevealedShoe, Shoe } from './shoe.ts';

export const MOVES = ['deal', 'hit', 'stand', 'double', 'split', 'surrender', 'insure', 'decline'] as const;
export type Move = (typeof MOVES)[number];
export type RoundMove = Exclude<Move, 'deal'>;
export type HandMove = Exclude<RoundMove, 'insure' | 'decline'>;

export interface Command {
  move: Move;
  /** For `deal`. */
  bet?: number;
}

export type Outcome = 'blackjack' | 'win' | 'tie' | 'loss' | 'bust' | 'surrender';

export interface Hand {
  cards: readonly Card[];
  /** For each card, its place in the round's dealing order. */
  ids: readonly number[];
  bet: number;
  doubled: boolean;
  outcome: Outcome | null;
  /** The profit on this hand, once it has an outcome. */
  net: number;
}

export interface Round {
  phase: 'insurance' | 'playing' | 'over';
  bet: number;
  hands: Hand[];
  active: number;
  /** The second is the hole card. */
  dealer: readonly Card[];
  dealerIds: readonly number[];
  cardsDealt: number;
  insurance: number;
  /** The profit on everything settled so far, insurance included. */
  net: number;
}

/** Plain JSON. It holds the hole card and the shoe, so show a player `tableView(game)` instead. */
export interface Game {
  rules: Rules;
  chips: number;
  runWon: boolean;
  shoe: Shoe;
  round: Round | null;
}

export type GameEvent =
  | { type: 'roundStarted'; bet: number }
  | { type: 'cardDealt'; id: number; card: Card; hand: number }
  | { type: 'dealerCardDealt'; id: number; card: Card }
  | { type: 'holeCardDealt'; id: number }
  | { type: 'insuranceOffered' }
  | { type: 'insuranceAnswered'; bet: number }
  | { type: 'dealerPeeked'; blackjack: boolean }
  | { type: 'insuranceSettled'; net: number }
  | { type: 'turnStarted'; hand: number }
  | { type: 'handStood'; hand: number }
  | { type: 'handDoubled'; hand: number }
  | { type: 'handSplit'; hand: number }
  | { type: 'holeCardRevealed'; id: number; card: Card }
  | { type: 'handSettled'; hand: number; outcome: Outcome; net: number }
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
