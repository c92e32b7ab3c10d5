import type { Card, Command, Game, GameEvent, GivenRules, RevealedShoe, RoundMove } from '../engine/index.ts';
import type { Format, Skill } from './rooms.ts';

/** The middle of a tournament. The lists are by player. */
export interface Start {
  /** Counted from 1. */
  round: number;
  /** 0 is out. */
  chips: readonly number[];
  button: number;
  /** Null is still to be made. */
  bets?: readonly (number | null)[];
  /** The first cards to be dealt. */
  stack?: readonly Card[];
}

export interface TournamentSetup {
  /** An index into `ROOMS`. */
  room: number;
  seed: string;
  /** By default the room's own. */
  format?: Format;
  /** So many of the first players are people, and the rest rivals. By default 1. */
  people?: number;
  /** By default the room's table. */
  rules?: GivenRules;
  /** The court cards of the players after the people, and how hard each fights. By default the room's. */
  rivals?: readonly Card[];
  skills?: readonly Skill[];
  /** Once all the people are out, the rivals play on, a round at a time. */
  playsOut?: boolean;
  from?: Start;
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
export interface Tournament
  extends Required<Omit<TournamentSetup, 'from' | 'rules' | 'playsOut'>>, Pick<TournamentSetup, 'playsOut'> {
  /** A finished round stays in it until the next deal. */
  game: Game;
  /** The player who had the button in the first round that was played. */
  firstButton: number;
  /** By player, in one that began in the middle. Its earlier rounds have no spots. */
  firstChips?: number[];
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
  /** Each player's purse, without any chips that are at stake in a round. A cut takes them all. */
  chips: number[];
  /** By player, each null until it is settled. */
  places: (number | null)[];
  /** The `PERSON`'s, for a program with one. */
  place: number | null;
}

/** A bet or a move, and how often it wins the tournament if the hint is followed from there on. */
export interface Chance {
  command: Command;
  chance: number;
}
