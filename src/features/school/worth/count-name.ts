import { type Message, msg } from '../../../text/message.ts';

/** One of a row of true counts, whose ends stand for everything beyond them. */
export function countName(count: number, row: readonly number[]): Message {
  const end = count === row[0] ? 'low' : count === row.at(-1) ? 'high' : 'middle';
  return msg('ramp.count', { count, end });
}
