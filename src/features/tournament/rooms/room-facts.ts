import { type RoomName, roomNamed, ROOMS } from '../../../core/tournament/rooms.ts';
import type { Felt } from '../../../model/felts.ts';
import { type Message, msg } from '../../../text/message.ts';
import { starsIn, type Tournaments } from '../stored.ts';

export const roomTitle = (name: RoomName): Message => msg('room.name', { name });
export const briefRoomTitle = (name: RoomName): Message => msg('room.brief', { name });

/** In the rooms' order. */
export const starsByRoom = (tournaments: Tournaments): number[] =>
  ROOMS.map(({ name }) => starsIn(tournaments, name));

export const isRoomOpen = (tournaments: Tournaments, room: number): boolean =>
  room === 0 || starsByRoom(tournaments)[room - 1]! > 0;

/** The first room's own felt is the house's, which everyone has. */
export const feltWonIn = (name: RoomName): Felt => (name === ROOMS[0]!.name ? 'onyx' : roomNamed(name).felt);
