import { PERSON } from '../../../core/engine/index.ts';
import { nextDecidingRound, placesAtStake, PLAYERS } from '../../../core/tournament/rooms.ts';
import { exitsOf, type History, pursesAfter, roundsFinished } from '../../../core/tournament/standings.ts';
import { type Message, msg } from '../../../text/message.ts';
import type { TournamentRecord } from '../schema.ts';
import { ownPlace } from '../table/record.ts';

/** The gap to surviving the next cut, or else to the lead, once so many rounds have been seen to finish. */
export function challengeStatus(history: History, seen: number, record: TournamentRecord | null): Message {
  const finished = Math.min(seen, roundsFinished(history));
  if (record && finished >= record.rounds.length)
    return msg(ownPlace(record) === 1 ? 'challenge.won' : 'challenge.lost');
  if (finished === 0) return msg('challenge.goal');
  const { format, rounds } = history;
  const exits = exitsOf({ ...history, rounds: rounds.slice(0, finished) });
  const purses = pursesAfter(history, finished);
  const others = PLAYERS.filter((player) => player !== PERSON && !exits[player])
    .map((player) => purses[player]!)
    .sort((a, b) => b - a);
  const deciding = nextDecidingRound(format, finished + 1, others.length + 1);
  const lead = purses[PERSON]! - others[placesAtStake(format, deciding)! - 1]!;
  const values = { side: lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level', gap: Math.abs(lead) };
  return msg(deciding < format.rounds ? 'challenge.toCut' : 'challenge.toLead', values);
}
