import { type Card, PERSON } from '../../../core/engine/index.ts';
import type { Store } from '../../../platform/storage/store.ts';
import type { Message } from '../../../text/message.ts';
import { titleOf } from '../kind.ts';
import type { TournamentRecord } from '../schema.ts';
import { RECORDS } from '../stored.ts';

/** A finished tournament that the player, on their own, played against a rival. */
export interface Meeting {
  /** Where the player finished, against the rival. */
  result: 'ahead' | 'behind' | 'level';
  place: number;
  /** The two of them were the last at the table. */
  wasDuel: boolean;
  title: Message;
  time: number;
}

/** Records are checked as they are read, so a long history is taken a little at a time. */
const PAGE = 20;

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
    wasDuel: !gaveUp && spots.length === 2 && spots.some(({ player }) => player === rival),
    title: titleOf(record),
    time,
  };
}

/** The latest first. They come from the record, so a backup carries them. */
async function* eachMeeting(store: Store, figure: Card, signal?: AbortSignal): AsyncGenerator<Meeting, void> {
  const list = store.list(RECORDS);
  for (let to = list.length.peek(); to > 0 && !signal?.aborted; to -= PAGE) {
    const { entries } = await list.entries(Math.max(1, to - PAGE + 1), to);
    yield* entries.toReversed().flatMap((record) => meetingIn(record, figure) ?? []);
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
