import type { RoundMove } from '../../engine/index.ts';
import type { Verdict } from '../../storage/format.ts';
import { msg } from '../../text/message.ts';
import { suggesting } from '../../tournament/decide.ts';
import type { Tournament } from '../../tournament/types.ts';
import type { Analyst } from '../analyst.ts';
import { type Hint, hintFor } from '../hint.ts';
import { judge } from '../verdict.ts';

export async function tournamentHint(analyst: Analyst, tournament: Tournament): Promise<Hint> {
  const { move, bet } = await analyst.finish(suggesting(tournament));
  if (bet === undefined) return hintFor(analyst, tournament.game);
  return { move, bet, title: msg('tactic.bet', { bet }), text: [] };
}

export const judgeInTournament = (
  analyst: Analyst,
  tournament: Tournament,
  move: RoundMove,
): Promise<Verdict> => judge(analyst, tournament.game, move);
