import { starsIn, type Tournaments } from '../../storage/tournaments.ts';
import { ROOMS } from '../../tournament/rooms.ts';

/** In the rooms' order. */
export const starsByRoom = (tournaments: Tournaments): number[] =>
  ROOMS.map(({ name }) => starsIn(tournaments, name));

export const isRoomOpen = (tournaments: Tournaments, room: number): boolean =>
  room === 0 || starsByRoom(tournaments)[room - 1]! > 0;
