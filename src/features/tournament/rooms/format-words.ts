import { type Format, PLAYERS } from '../../../core/tournament/rooms.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';

export const formatLine = ({ rounds, cuts, winners = 1 }: Format): Message[] =>
  sentences(msg('format.line', { rounds, cuts: cuts.length }), winners > 1 && msg('format.twoWin'));

/** What it has besides a count of chips at the end. */
export const formatRules = ({ cuts, winners = 1 }: Format, rivals: number): Message[] =>
  sentences(
    cuts.length > 0 && msg('help.cuts'),
    msg('help.extraRounds', { winners }),
    rivals > 0 && PLAYERS.length - cuts.length === 2 && msg('help.duel'),
  );
