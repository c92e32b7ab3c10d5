import type { TournamentRecord } from '../../storage/tournament-format.ts';
import { msg } from '../../text/message.ts';
import { roomNumber, ROOMS } from '../../tournament/rooms.ts';
import type { Action, Activity, Controls, Services } from '../activity.ts';

/** The ways on from a tournament's card. */
export function endingControls(
  { navigation }: Services,
  { room: name, stars }: TournamentRecord,
  playAgain: () => Promise<Activity>,
): Controls {
  const room = roomNumber(name);
  const again: Action = { label: msg('tournament.again'), run: () => navigation.start(playAgain()) };
  const onward: Action =
    room + 1 < ROOMS.length
      ? { label: msg('tournament.nextRoom'), run: () => navigation.showRooms(room + 1) }
      : { label: msg('lobby.title'), run: () => navigation.show({ scene: 'lobby' }) };
  const actions =
    stars > 0
      ? [again, { ...onward, isMain: true }]
      : [
          { label: msg('lobby.rooms'), run: () => navigation.showRooms(room) },
          { ...again, isMain: true },
        ];
  return { type: 'choice', name: 'tournament-end', actions, stopsPlay: true };
}
