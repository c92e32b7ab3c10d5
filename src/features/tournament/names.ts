import type { RoomName } from '../../core/tournament/rooms.ts';
import { type Message, msg } from '../../text/message.ts';

export const roomTitle = (name: RoomName): Message => msg('room.name', { name });
export const briefRoomTitle = (name: RoomName): Message => msg('room.brief', { name });
