import type { Format } from '../../../core/tournament/rooms.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';

export const formatLine = ({ rounds, cuts, winners = 1 }: Format): Message[] =>
  sentences(msg('format.line', { rounds, cuts: cuts.length }), winners > 1 && msg('format.twoWin'));
