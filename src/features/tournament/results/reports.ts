import { PERSON, spotNet } from '../../../core/engine/index.ts';
import { sum } from '../../../core/sum.ts';
import { roomNumber } from '../../../core/tournament/rooms.ts';
import type { GameReport } from '../../../platform/embed/protocol.ts';
import type { Told } from '../../../table/activity.ts';
import { roundReport } from '../../../table/reports.ts';
import { kindOf } from '../kind.ts';
import type { TournamentRecord } from '../schema.ts';
import { isWon } from '../table/record.ts';

// What an embedding page hears. It never hears a name.

/** Once a round, over the spots of all the people. Nothing of a round that only rivals play. */
export function peoplesRoundReport(told: Told, people: number): GameReport | null {
  const spots = told.view.spots.filter(({ player }) => player < people);
  if (spots.length === 0) return null;
  return roundReport({ ...told, view: { ...told.view, net: sum(spots, spotNet) } });
}

/** A host may count `tournamentEnded` in first place as a room won, so the other kinds have a type of their own. */
export function endingReport(record: TournamentRecord): GameReport {
  const [{ room, people, places, crown }, kind] = [record, kindOf(record)];
  if (kind === 'room' || kind === 'challenge')
    return { type: 'tournamentEnded', room: roomNumber(room), place: places[PERSON]! };
  return {
    type: 'contestEnded',
    kind,
    people,
    place: Math.min(...places.slice(0, people)),
    result: isWon(record) ? 'won' : 'lost',
    ...(crown && { stage: crown.stage }),
  };
}
