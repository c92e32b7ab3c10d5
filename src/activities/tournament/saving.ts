import { IllegalPlayError, InvalidSetupError } from '../../engine/index.ts';
import type { Verdict } from '../../storage/format.ts';
import { randomSeed } from '../../storage/seed.ts';
import type { Store } from '../../storage/store.ts';
import { type SavedTournament, savedTournament } from '../../storage/tournament-format.ts';
import type { Tournaments } from '../../storage/tournaments.ts';
import { restoreTournament } from '../../tournament/restore.ts';
import { isOver, playerToAct } from '../../tournament/standings.ts';
import { TournamentOverError } from '../../tournament/turn.ts';
import type { Tournament } from '../../tournament/types.ts';
import { recordOf } from './record.ts';

export const withGame = (all: Tournaments, key: string, game: unknown): Tournaments => ({
  ...all,
  games: { ...all.games, [key]: game },
});

/** Adds to the player's decisions in the round at `index`. */
export function withDecision(
  saved: SavedTournament,
  index: number,
  add: { verdict: Verdict } | { isHelped: true },
): SavedTournament {
  const decisions = saved.rounds.map((_, round) => saved.decisions[round] ?? { verdicts: [], helped: [] });
  const { verdicts, helped } = decisions[index]!;
  decisions[index] =
    'verdict' in add
      ? { verdicts: [...verdicts, add.verdict], helped }
      : { verdicts, helped: [...new Set([...helped, verdicts.length])] };
  return { ...saved, decisions };
}

/** The result, its stars and its record are stored with the step that brings them. */
function withEnd(all: Tournaments, key: string, last: SavedTournament, gaveUp: boolean): Tournaments {
  const saved = { ...last, end: { number: all.finished + 1, gaveUp } };
  const record = recordOf(saved);
  return {
    ...withGame(all, key, saved),
    stars: all.stars.with(saved.room, Math.max(all.stars[saved.room]!, record.stars)),
    finished: record.number,
    unfiled: [...all.unfiled, record],
  };
}

export interface Step {
  tournament: Tournament;
  /** Of the move that was made. */
  verdict?: Verdict;
  end?: 'played' | 'gaveUp';
}

/** Stores a step before anyone sees it. Gives what is stored, or null if another tab had moved on from `seen`. */
export async function saveStep(
  store: Store,
  key: string,
  seen: string,
  { tournament, verdict, end }: Step,
): Promise<SavedTournament | null> {
  const { bets, rounds } = tournament;
  const [revision, time] = [randomSeed(), Date.now()];
  await store.tournaments.update((all) => {
    const before = savedTournament(all, key);
    if (before?.revision !== seen) return all;
    const judged = verdict ? withDecision(before, before.rounds.length - 1, { verdict }) : before;
    const saved = { ...judged, bets, rounds, revision, time };
    return end ? withEnd(all, key, saved, end === 'gaveUp') : withGame(all, key, saved);
  });
  const stored = savedTournament(store.tournaments.current.peek(), key);
  return stored?.revision === revision ? stored : null;
}

/** Null unless play could have left it so. */
export function restored(saved: SavedTournament): Tournament | null {
  try {
    const tournament = restoreTournament(saved);
    const isAtRest = isOver(tournament) ? saved.end : playerToAct(tournament) === 0;
    return isAtRest && (!saved.end || saved.rounds.at(-1)?.purses) ? tournament : null;
  } catch (error) {
    if ([InvalidSetupError, IllegalPlayError, TournamentOverError].some((kind) => error instanceof kind))
      return null;
    throw error;
  }
}
