import type { Game, GameEvent, RevealedShoe, RoundMove } from '../engine/index.ts';
import type { Format } from './rooms.ts';

export interface TournamentSetup {
  /** An index into `ROOMS`. */
  room: number;
  seed: string;
  /** By default the room's own. */
  format?: Format;
  /** So many of the first players are people, and the rest rivals. By default 1. */
  people?: number;
}

export interface TournamentBet {
  player: number;
  seat: number;
  bet: number;
}

export interface TournamentSpot extends TournamentBet {
  moves: RoundMove[];
}

export interface TournamentRound {
  /** In dealing order, from the button. */
  spots: TournamentSpot[];
  /** By player, after the round. Null while it is in play. */
  purses: number[] | null;
}

/** Plain JSON. Its game holds the shoe, so show a player `tableView(game)` instead. */
export interface Tournament extends Required<TournamentSetup> {
  /** A finished round stays in it until the next deal. */
  game: Game;
  /** The player who had the button in the first round. */
  firstButton: number;
  /** Made so far for the next deal, in order. They leave the purses only at the deal. */
  bets: TournamentBet[];
  rounds: TournamentRound[];
}

export type TournamentEvent =
  | GameEvent
  | ({ type: 'betPlaced' } & TournamentBet)
  | { type: 'tournamentEnded'; place: number };

export interface TournamentResult {
  tournament: Tournament;
  events: TournamentEvent[];
  /** Shoes that this step took out of play. */
  retiredShoes: RevealedShoe[];
}

export interface Standings {
  /** Each player's purse, without any chips that are at stake in a round. */
  chips: number[];
  /** By player, each null until it is settled. */
  places: (number | null)[];
  /** The `PERSON`'s, for a program with one. */
  place: number | null;
}
