import * as v from 'valibot';
import { creating } from '../../../core/tournament/play.ts';
import { roomNumber, ROOMS } from '../../../core/tournament/rooms.ts';
import { type Challenge, SEED_DIGITS } from '../../../model/links/challenge.ts';
import { randomSeed } from '../../../model/seed.ts';
import type { Store } from '../../../platform/storage/store.ts';
import type { Activity } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { MessageError, msg } from '../../../text/message.ts';
import { isRoomOpen } from '../rooms/room-facts.ts';
import { SavedSchema, type SavedTournament } from '../schema.ts';
import { STARS } from '../stored.ts';
import { openTournament } from './saving.ts';
import { TournamentGame } from './tournament-game.ts';
import { TournamentTable } from './tournament-table.ts';
import '../words/index.ts';

/** A room or a challenge is resumed if it is unfinished, and otherwise begun. A stored game's `key` opens it as it is. */
export type Entry = { room: number } | { challenge: Challenge } | { key: string };

/** The record has the challenges that are over. */
async function dropEndedChallenges(store: Store): Promise<void> {
  for (const [key, saved] of Object.entries(store.activities.all.peek().tournament!)) {
    if (v.is(SavedSchema, saved) && saved.toBeat && saved.end)
      await openTournament(store, key).write(() => ({ state: undefined }));
  }
}

async function begin(
  { store, analyst }: Services,
  key: string,
  { room, seed }: Pick<Challenge, 'room' | 'seed'>,
  toBeat: SavedTournament['toBeat'],
): Promise<void> {
  const save = openTournament(store, key);
  if (save.state?.end === null) return;
  const { format, people, bets } = await analyst.finish(creating({ room, seed }));
  const untouched = { wasHelped: false, rounds: [], decisions: [], end: null };
  await save.write(() => ({
    state: { room: ROOMS[room]!.name, seed, format, people, toBeat, time: Date.now(), bets, ...untouched },
  }));
  await dropEndedChallenges(store);
}

function sameAgain({ room: name, seed, toBeat }: SavedTournament): Entry {
  const room = roomNumber(name);
  return toBeat ? { challenge: { room, seed, ...toBeat } } : { room };
}

function keyOf(entry: Entry): string {
  if ('key' in entry) return entry.key;
  return 'room' in entry
    ? ROOMS[entry.room]!.name
    : `${ROOMS[entry.challenge.room]!.name}-${entry.challenge.seed}`;
}

export async function startTournament(services: Services, entry: Entry): Promise<Activity> {
  const { store } = services;
  const key = keyOf(entry);
  await store.catchUp();
  if ('challenge' in entry) {
    const { place, chips } = entry.challenge;
    await begin(services, key, entry.challenge, { place, chips });
  } else if ('room' in entry) {
    if (!isRoomOpen(store.value(STARS).current.peek(), entry.room))
      throw new MessageError(msg('room.closed'));
    await begin(services, key, { room: entry.room, seed: randomSeed().slice(0, SEED_DIGITS) }, null);
  }
  const save = openTournament(store, key);
  const saved = save.state;
  if (!saved) throw new MessageError(msg('tournament.gone'));
  return new TournamentTable(services, new TournamentGame(services, key, save), () =>
    startTournament(services, sameAgain(saved)),
  );
}
