import { type Card, PERSON } from '../../../core/engine/index.ts';
import type { Store } from '../../../platform/storage/store.ts';
import type { Message } from '../../../text/message.ts';
import { titleOf } from '../kind.ts';
import { eachRecord } from '../records.ts';
import type { TournamentRecord } from '../schema.ts';
import { historyOf } from '../table/record.ts';
import { stakeAt } from '../table/stakes.ts';

/** A finished tournament that the player, on their own, played against a rival. */
export interface Meeting {
  /** Where the player finished, against the rival. */
  result: 'ahead' | 'behind' | 'level';
  place: number;
  /** The two of them played its duel. */
  wasDuel: boolean;
  title: Message;
  time: number;
}

/** Among friends, nobody can say which of them is the player. */
export function meetingIn(record: TournamentRecord, figure: Card): Meeting | null {
  const { people, rivals, places, rounds, gaveUp, time } = record;
  if (people > 1 || !rivals.includes(figure)) return null;
  const rival = people + rivals.indexOf(figure);
  const [place, theirs] = [places[PERSON]!, places[rival]!];
  const { spots } = rounds.at(-1)!;
  return {
    result: place < theirs ? 'ahead' : place > theirs ? 'behind' : 'level',
    place,
    wasDuel:
      !gaveUp &&
      stakeAt(historyOf(record), rounds.length - 1).isDuel &&
      spots.some(({ player }) => player === rival),
    title: titleOf(record),
    time,
  };
}

/** The latest first. They come from the record, so a backup carries them. */
async function* eachMeeting(store: Store, figure: Card, signal?: AbortSignal): AsyncGenerator<Meeting, void> {
  for await (const record of eachRecord(store, signal)) {
    const meeting = meetingIn(record, figure);
    if (meeting) yield meeting;
  }
}

export async function meetingsWith(store: Store, figure: Card, signal?: AbortSignal): Promise<Meeting[]> {
  const meetings: Meeting[] = [];
  for await (const meeting of eachMeeting(store, figure, signal)) meetings.push(meeting);
  return meetings;
}

export const lastMeeting = async (store: Store, figure: Card): Promise<Meeting | null> =>
  (await eachMeeting(store, figure).next()).value ?? null;

/** How often the player finished ahead, and how often behind. */
export const scoreOf = (meetings: Meeting[]): Record<'ahead' | 'behind', number> => ({
  ahead: meetings.filter(({ result }) => result === 'ahead').length,
  behind: meetings.filter(({ result }) => result === 'behind').length,
});
