import { type Command, inRound } from '../engine/index.ts';
import { hint } from '../strategy/index.ts';
import type { Work } from '../strategy/types.ts';
import { isOver } from './standings.ts';
import { TournamentOverError } from './turn.ts';
import type { Tournament } from './types.ts';

export function* rivalsCommand({ game }: Tournament): Work<Command> {
  yield;
  return inRound(game) ? { move: hint(game) } : { move: 'deal', bet: 10 };
}

export function* suggesting(tournament: Tournament): Work<Command> {
  if (isOver(tournament)) throw new TournamentOverError();
  return yield* rivalsCommand(tournament);
}
