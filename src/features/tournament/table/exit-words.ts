import { type Message, msg } from '../../../text/message.ts';
import { isYou, nameOf } from '../players.ts';
import type { Standing } from './standings.ts';

/** Why a player is out. */
export function exitLine(standing: Standing): Message {
  const { how, gap } = standing.exit!;
  const why = how === 'cut' && gap === 0 ? 'tied' : how;
  const values = { name: nameOf(standing), gap };
  return msg(!isYou(standing) || why === 'beaten' ? `exit.${why}` : `exit.own.${why}`, values);
}
