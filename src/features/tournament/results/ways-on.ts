import { roomNumber, ROOMS } from '../../../core/tournament/rooms.ts';
import type { Action, Activity, Controls } from '../../../table/activity.ts';
import type { Services } from '../../../table/services.ts';
import { msg } from '../../../text/message.ts';
import { attemptAfter, CROWN_KEY } from '../crown/attempt.ts';
import type { TournamentRecord } from '../schema.ts';

/** The main one comes last. */
type Ways = [other: Action, main: Action];

function fromRoom({ navigation }: Services, { room, stars }: TournamentRecord, run: Action['run']): Ways {
  const next = ROOMS[roomNumber(room) + 1];
  const again = { label: msg('tournament.again'), run };
  const rooms = { label: msg('lobby.rooms'), run: () => navigation.open('tournaments', room) };
  const onward = next
    ? { label: msg('tournament.nextRoom'), run: () => navigation.open('tournaments', next.name) }
    : { label: msg('kind.crown'), run: () => navigation.open('tournaments', CROWN_KEY) };
  return stars > 0 ? [again, onward] : [rooms, again];
}

function fromCrown({ navigation }: Services, record: TournamentRecord, run: Action['run']): Ways {
  const { state, stage } = attemptAfter(record);
  const play = { label: msg('crown.play', { stage: state === 'next' ? stage : 0 }), run };
  if (state === 'won') return [play, { label: msg('lobby.title'), run: () => navigation.open('lobby') }];
  const label = msg(state === 'next' ? 'crown.later' : 'lobby.rooms');
  return [{ label, run: () => navigation.open('tournaments', CROWN_KEY) }, play];
}

function fromOwn({ navigation }: Services, { people }: TournamentRecord, run: Action['run']): Ways {
  return [
    { label: msg('finish.setUp'), run: () => navigation.open('ownGame') },
    { label: msg(people > 1 ? 'friends.rematch' : 'tournament.again'), run },
  ];
}

/** The dock's buttons under the card at the end. */
export function waysOn(
  services: Services,
  record: TournamentRecord,
  playAgain: () => Promise<Activity>,
): Controls {
  const ways = record.crown ? fromCrown : record.own ? fromOwn : fromRoom;
  const [other, main] = ways(services, record, () => services.navigation.start(playAgain()));
  return {
    type: 'choice',
    name: 'tournament-end',
    actions: [other, { ...main, isMain: true }],
    stopsPlay: true,
  };
}
