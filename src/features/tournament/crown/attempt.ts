import * as v from 'valibot';
import { PERSON } from '../../../core/engine/index.ts';
import { winnersOf } from '../../../core/tournament/standings.ts';
import { unlessDamaged } from '../../../model/records.ts';
import type { ActivitySaves } from '../../../platform/storage/saved-activities.ts';
import { type Message, msg } from '../../../text/message.ts';
import { roundNumber, SavedSchema, type SavedTournament, type TournamentRecord } from '../schema.ts';
import { starsIn, type Tournaments } from '../stored.ts';
import { isWon } from '../table/record.ts';
import { restored } from '../table/saving.ts';
import { CROWN_ROOM, FINAL, type Stage } from './stages.ts';

// An attempt has no save but its latest stage's, so the step that ends a stage also decides what comes next.

export const CROWN_KEY = 'crown';

/** `stage` is the one being played, the next to be played, or the one in which it ended. */
export type Attempt = Stage & ({ state: 'playing'; round: number } | { state: 'next' | 'out' | 'won' });

export const isCrownOpen = (tournaments: Tournaments): boolean => starsIn(tournaments, CROWN_ROOM) > 0;

export const crownCount = ({ crowns }: Tournaments): number => Object.keys(crowns).length;

function afterStage({ seed, stage }: Stage, isThrough: boolean): Attempt {
  if (isThrough && stage < FINAL) return { seed, stage: stage + 1, state: 'next' };
  return { seed, stage, state: isThrough ? 'won' : 'out' };
}

export const attemptAfter = (record: TournamentRecord): Attempt => afterStage(record.crown!, isWon(record));

function attemptAt(saved: SavedTournament, crown: Stage): Attempt {
  const tournament = restored(saved);
  return saved.end
    ? afterStage(crown, winnersOf(tournament).includes(PERSON))
    : { ...crown, state: 'playing', round: roundNumber(saved) };
}

/** With the time of its latest step. */
export function latestAttempt({ tournament = {} }: ActivitySaves): (Attempt & { time: number }) | null {
  const saved = tournament[CROWN_KEY];
  if (!v.is(SavedSchema, saved) || !saved.crown) return null;
  return unlessDamaged(() => ({ ...attemptAt(saved, saved.crown!), time: saved.time }));
}

export const isUnderWay = ({ state }: Attempt): boolean => state === 'playing' || state === 'next';

/** The attempt under way, unless the `unfinished` tournament was played since. */
export function attemptToContinue(saves: ActivitySaves, unfinished?: SavedTournament): Attempt | null {
  const attempt = latestAttempt(saves);
  return attempt && isUnderWay(attempt) && attempt.time >= (unfinished?.time ?? 0) ? attempt : null;
}

/** What a stage's result means for the attempt. */
export function stageOutcome(record: TournamentRecord): Message {
  const { state, stage } = attemptAfter(record);
  return state === 'won'
    ? msg('crown.won')
    : msg(state === 'next' ? 'crown.through' : 'crown.out', { stage });
}
