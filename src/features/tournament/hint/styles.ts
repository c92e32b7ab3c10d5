import type { Card } from '../../../core/engine/index.ts';
import { ROOMS } from '../../../core/tournament/rooms.ts';
import { styleOf } from '../../../core/tournament/styles.ts';
import { type Message, msg } from '../../../text/message.ts';

/** One word, the same in every room. */
export const styleName = (figure: Card): Message => msg(`rival.name.${styleOf(figure)}`);

/** How the figure bets in a room, and until when. */
export function styleLine(figure: Card, room: number): Message {
  const { rivals, tacticalRounds } = ROOMS[room]!;
  return msg(`rival.line.${styleOf(figure)}`, { rounds: tacticalRounds[rivals.indexOf(figure)]! });
}
