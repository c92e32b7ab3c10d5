import { type Challenge, SEED_DIGITS } from '../../links/challenge.ts';
import { randomSeed } from '../../storage/seed.ts';
import type { Store } from '../../storage/store.ts';
import { type SavedTournament, savedTournament } from '../../storage/tournament-format.ts';
import { isRoomOpen, type Tournaments } from '../../storage/tournaments.ts';
import { MessageError, msg } from '../../text/message.ts';
import { creating } from '../../tournament/play.ts';
import type { Activity, Services } from '../activity.ts';
import { restored, withGame } from './saving.ts';
import { TournamentTable } from './tournament-table.ts';

/** A room or a challenge is resumed if it is unfinished, and otherwise begun. A stored game's `key` opens it as it is. */
export type Entry = { room: number } | { challenge: Challenge } | { key: string };

/** A game that can't be read is kept as it was found, under another key, and leaves its place free. */
async function setAsideIfDamaged({ tournaments }: Store, key: string): Promise<void> {
  const isDamaged = (all: Tournaments): boolean => {
    const saved = savedTournament(all, key);
    return key in all.games && !(saved && restored(saved));
  };
  if (!isDamaged(tournaments.current.peek())) return;
  const aside = `damaged ${Date.now()}`;
  await tournaments.update((all) => {
    const { [key]: found, ...games } = all.games;
    return isDamaged(all) ? { ...all, games: { ...games, [aside]: { found } } } : all;
  });
  throw new MessageError(msg('tournament.damaged'));
}

async function begin(
  { store, analyst }: Services,
  key: string,
  setup: Pick<SavedTournament, 'room' | 'seed' | 'toBeat'>,
): Promise<void> {
  const isUnderWay = (all: Tournaments): boolean => savedTournament(all, key)?.end === null;
  if (isUnderWay(store.tournaments.current.peek())) return;
  const { bets } = await analyst.finish(creating(setup));
  const fresh: SavedTournament = {
    ...setup,
    revision: randomSeed(),
    time: Date.now(),
    wasHelped: false,
    bets,
    rounds: [],
    decisions: [],
    end: null,
  };
  await store.tournaments.update((all) => {
    // The record has the challenges that are over.
    const kept = Object.entries(all.games).filter(([each]) => {
      const saved = savedTournament(all, each);
      return !(saved?.toBeat && saved.end);
    });
    return isUnderWay(all) ? all : withGame({ ...all, games: Object.fromEntries(kept) }, key, fresh);
  });
}

const sameAgain = ({ room, seed, toBeat }: SavedTournament): Entry =>
  toBeat ? { challenge: { room, seed, ...toBeat } } : { room };

export async function startTournament(services: Services, entry: Entry): Promise<Activity> {
  const { store } = services;
  const key =
    'key' in entry
      ? entry.key
      : 'room' in entry
        ? String(entry.room)
        : `${entry.challenge.room}-${entry.challenge.seed}`;
  await store.tournaments.sync();
  await setAsideIfDamaged(store, key);
  if ('challenge' in entry) {
    const { room, seed, ...toBeat } = entry.challenge;
    await begin(services, key, { room, seed, toBeat });
  } else if ('room' in entry) {
    if (!isRoomOpen(store.tournaments.current.peek(), entry.room)) throw new MessageError(msg('room.closed'));
    await begin(services, key, { room: entry.room, seed: randomSeed().slice(0, SEED_DIGITS), toBeat: null });
  }
  const saved = savedTournament(store.tournaments.current.peek(), key);
  if (!saved) throw new MessageError(msg('tournament.gone'));
  return new TournamentTable(services, key, saved, () => startTournament(services, sameAgain(saved)));
}
