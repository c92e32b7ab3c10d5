import { IllegalPlayError, InvalidSetupError } from '../../../core/engine/index.ts';
import { replayTournament } from '../../../core/tournament/restore.ts';
import { playerToAct } from '../../../core/tournament/standings.ts';
import { TournamentOverError } from '../../../core/tournament/turn.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import { setupOf } from '../kind.ts';
import type { TournamentRecord } from '../schema.ts';
import { historyOf, leaverOf } from '../table/record.ts';

/** Null where the rules forbid what `replay` plays. */
export function unlessImpossible<Result>(replay: () => Result): Result | null {
  try {
    return replay();
  } catch (error) {
    if ([InvalidSetupError, IllegalPlayError, TournamentOverError].some((kind) => error instanceof kind))
      return null;
    throw error;
  }
}

/**
 * The tournament as it stood at each of a person's decisions, played again from its seed. Null if that gives other
 * results than the record has. Where they gave up, the rivals' next bets are missing, as they are from the record.
 */
export function positionsIn(record: TournamentRecord, player: number): Tournament[] | null {
  const replayed = unlessImpossible(() => replayTournament({ ...setupOf(record), ...historyOf(record) }));
  if (!replayed || record.gaveUp === (playerToAct(replayed.tournament) === null)) return null;
  const positions = replayed.turns.map(({ before }) => before).filter((at) => playerToAct(at) === player);
  return leaverOf(record) === player ? [...positions, replayed.tournament] : positions;
}
