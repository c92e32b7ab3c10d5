import { PERSON } from '../../../core/engine/index.ts';
import { type History, orderOf, pursesAfter, roundsFinished } from '../../../core/tournament/standings.ts';
import { type Message, msg } from '../../../text/message.ts';
import type { TournamentRecord } from '../schema.ts';
import { ownPlace } from '../table/record.ts';
import { rivalWhoMatters, stakeAt } from '../table/stakes.ts';

/** The gap to surviving the next cut, or else to the lead, once so many rounds have been seen to finish. */
export function challengeStatus(history: History, seen: number, record: TournamentRecord | null): Message {
  const finished = Math.min(seen, roundsFinished(history));
  if (record && finished >= record.rounds.length)
    return msg(ownPlace(record) === 1 ? 'challenge.won' : 'challenge.lost');
  if (finished === 0) return msg('challenge.goal');
  const [purses, stake] = [pursesAfter(history, finished), stakeAt(history, finished)];
  const others = orderOf(history, finished).filter((player) => player !== PERSON);
  const lead = purses[PERSON]! - purses[rivalWhoMatters(stake, others, (player) => purses[player]!)]!;
  const values = { side: lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level', gap: Math.abs(lead) };
  return msg(stake.kind === 'cut' ? 'challenge.toCut' : 'challenge.toLead', values);
}
