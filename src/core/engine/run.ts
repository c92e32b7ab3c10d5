import { PERSON, purseOf } from './purses.ts';
import { GOAL_CHIPS, MIN_BET } from './rules.ts';
import type { Game, PlayResult } from './types.ts';

// A run is one person's way from the starting chips to the goal. Nothing here applies to any other game.

export const isRunLost = (game: Game): boolean => game.runWon !== null && purseOf(game, PERSON) < MIN_BET;

/** What the round that has just ended means for the run. */
export function judgeRun({ game, events }: PlayResult): void {
  if (game.runWon === false && purseOf(game, PERSON) >= GOAL_CHIPS) {
    game.runWon = true;
    events.push({ type: 'runWon' });
  }
  if (isRunLost(game)) events.push({ type: 'runLost' });
}
