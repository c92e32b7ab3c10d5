import type { Game, GameEvent } from '../engine/index.ts';
import type { Emitter } from './emitter.ts';

export interface Update {
  game: Game;
  /** What led here from the last update. None means a jump: show the game as it stands. */
  events: GameEvent[];
  /** Set when the jump is to what another tab has played. */
  caughtUp?: boolean;
}

/** Whatever the table is showing: the player's own game, a replay or a drill. */
export interface Sitting {
  readonly kind: 'play' | 'replay' | 'drill';
  readonly game: Game;
  readonly updates: Emitter<Update>;
}
