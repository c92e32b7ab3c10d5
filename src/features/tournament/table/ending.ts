import { roomNumber, ROOMS } from '../../../core/tournament/rooms.ts';
import type { Action, Activity, Controls } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { msg } from '../../../text/message.ts';
import type { TournamentRecord } from '../schema.ts';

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
      ? {
          label: msg('tournament.nextRoom'),
          run: () => navigation.open('tournaments', ROOMS[room + 1]!.name),
        }
      : { label: msg('lobby.title'), run: () => navigation.open('lobby') };
  const actions =
    stars > 0
      ? [again, { ...onward, isMain: true }]
      : [
          { label: msg('lobby.rooms'), run: () => navigation.open('tournaments', name) },
          { ...again, isMain: true },
        ];
  return { type: 'choice', name: 'tournament-end', actions, stopsPlay: true };
}
