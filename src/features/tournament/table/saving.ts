import { IllegalPlayError, InvalidSetupError } from '../../../core/engine/index.ts';
import { restoreTournament } from '../../../core/tournament/restore.ts';
import { PLAYERS } from '../../../core/tournament/rooms.ts';
import { isOver } from '../../../core/tournament/standings.ts';
import { TournamentOverError } from '../../../core/tournament/turn.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import { DamageError, readAs, type Verdict } from '../../../model/records.ts';
import type { OpenSave, Step as SavedStep } from '../../../platform/storage/saved-activities.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { msg } from '../../../text/message.ts';
import { setupOf } from '../kind.ts';
import { areChoicesOf, type Choice } from '../review/choices.ts';
import { SavedSchema, type SavedTournament } from '../schema.ts';
import { RECORDS, STARS, starsIn } from '../stored.ts';
import { recordOf } from './record.ts';

/** Throws a `DamageError` unless play could have left it so. */
export function restored(saved: SavedTournament): Tournament {
  try {
    const tournament = restoreTournament({ ...saved, ...setupOf(saved) });
    const isAtRest = !isOver(tournament) || saved.end;
    const isBeatable = (saved.toBeat?.place ?? 1) <= PLAYERS.length;
    const isWeighed = areChoicesOf(saved.choices ?? [], saved.rounds, saved.end?.gaveUp ?? false);
    if (isAtRest && isBeatable && isWeighed && (!saved.end || saved.rounds.at(-1)?.purses)) return tournament;
  } catch (error) {
    if (![InvalidSetupError, IllegalPlayError, TournamentOverError].some((kind) => error instanceof kind))
      throw error;
  }
  throw new DamageError(msg('damage.illegal'));
}

export const openTournament = ({ activities }: Store, key: string): OpenSave<SavedTournament> =>
  activities.open('tournament', key, (data) => {
    const saved = readAs(SavedSchema, data);
    restored(saved);
    return saved;
  });

/** Adds to the player's decisions in the latest round. */
export function withDecision(
  saved: SavedTournament,
  add: { verdict: Verdict } | { isHelped: true },
): SavedTournament {
  const decisions = saved.rounds.map((_, round) => saved.decisions[round] ?? { verdicts: [], helped: [] });
  const { verdicts, helped } = decisions.at(-1)!;
  const latest =
    'verdict' in add
      ? { verdicts: [...verdicts, add.verdict], helped }
      : { verdicts, helped: [...new Set([...helped, verdicts.length])] };
  return { ...saved, decisions: decisions.with(-1, latest) };
}

export interface Step {
  tournament: Tournament;
  choice: Choice;
  /** Of the move that was made. */
  verdict?: Verdict;
  end?: 'played' | 'gaveUp';
}

/** The result's stars and record are stored with the step that brings them. */
export function afterStep(
  store: Store,
  before: SavedTournament,
  { tournament: { bets, rounds }, choice, verdict, end }: Step,
): SavedStep<SavedTournament> {
  const judged = verdict ? withDecision(before, { verdict }) : before;
  const starsBefore = starsIn(store.value(STARS).current.peek(), before.room);
  const state = {
    ...judged,
    bets,
    rounds,
    choices: [...(before.choices ?? []), choice],
    time: Date.now(),
    end: end ? { gaveUp: end === 'gaveUp', starsBefore } : null,
  };
  if (!end) return { state };
  const record = recordOf(state);
  const stars = store.value(STARS).change((all) => ({
    ...all,
    stars: { ...all.stars, [record.room]: Math.max(starsIn(all, record.room), record.stars) },
  }));
  return { state, gains: [stars, store.list(RECORDS).add(record)] };
}
