import { ROOMS } from '../../core/tournament/rooms.ts';
import { starsIn, type Tournaments } from './stored.ts';

/** In the rooms' order. */
export const starsByRoom = (tournaments: Tournaments): number[] =>
  ROOMS.map(({ name }) => starsIn(tournaments, name));

export const isRoomOpen = (tournaments: Tournaments, room: number): boolean =>
  room === 0 || starsByRoom(tournaments)[room - 1]! > 0;
