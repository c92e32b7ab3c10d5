import { largestBet, MIN_BET } from '../../../core/engine/index.ts';
import type { Position } from '../../../core/tournament/thinking/position.ts';
import { type Message, msg, sentences } from '../../../text/message.ts';
import { rivalWhoMatters } from '../table/stakes.ts';
import {
  type Goal,
  goalLine,
  goalOf,
  isLastRound,
  lockedLine,
  mostAfterRound,
  type Opponent,
} from './goal.ts';

// A reason is one fact about the bet and one rival, and then what the round is played for. A win or a loss is of one
// bet, and a bet still to come may be any.

const ifWon = ({ chips, bet }: Opponent): number => chips + (bet || MIN_BET);
const mostIfWon = ({ chips, bet }: Opponent): number => chips + (bet || largestBet(chips));

/** What the bet keeps even if it loses. */
function lossFact(own: number, bet: number, rival: Opponent): Message | null {
  const { name, chips } = rival;
  const left = own - bet;
  if (left < MIN_BET) return null;
  if (left > mostIfWon(rival)) return msg('tactic.safe', { name });
  if (rival.bet === 0) return left >= chips ? msg('tactic.keep', { name }) : null;
  const lead = left - (chips - rival.bet);
  if (lead <= 0) return null;
  return own + bet > ifWon(rival) ? msg('tactic.bothWays', { name }) : msg('tactic.low', { name, lead });
}

/** What the bet does if it wins, and the rival's does too. */
function winFact(own: number, bet: number, rival: Opponent): Message | null {
  const { name, chips } = rival;
  const lead = own + bet - mostIfWon(rival);
  if (lead <= 0) return null;
  if (rival.bet === 0) return msg('tactic.coverAny', { name });
  // Far beyond a double, the bet is not about one.
  const coversDouble = 2 * rival.bet <= chips && lead > rival.bet && lead <= 2 * rival.bet;
  return coversDouble ? msg('tactic.coverDouble', { name }) : msg('tactic.high', { name, lead });
}

/** For a bet that is ahead neither if both win nor if both lose. */
function hopeFact(own: number, bet: number, rival: Opponent, isDeciding: boolean): Message {
  const { name, chips } = rival;
  const lead = own + bet - chips;
  const doubled = isDeciding && 2 * bet <= own ? lead + bet : -Infinity;
  // Any bet that wins makes up a lead no greater than the smallest.
  if (rival.bet === 0 && lead > 0)
    return msg(lead > MIN_BET ? 'tactic.force' : 'tactic.opposite', { name, lead });
  if (rival.bet > 0 && doubled > rival.bet) return msg('tactic.holdBack', { name });
  if (rival.bet > 0 && lead > -rival.bet) return msg('tactic.opposite', { name });
  if (!isDeciding) return msg('tactic.closeGap', { name, gap: chips - own });
  if (doubled > -rival.bet) return msg('tactic.holdBackFar', { name });
  return msg(rival.bet === 0 ? 'tactic.needLoss' : 'tactic.needLuck', { name });
}

/** For the smallest bet, with rounds still to play before anything is decided. */
function waitFact(own: number, { name, chips }: Opponent): Message {
  const gap = Math.abs(own - chips);
  if (own >= chips)
    return gap > 0 ? msg('tactic.waitAhead', { name, gap }) : msg('tactic.waitLevel', { name });
  return msg(gap < largestBet(own - MIN_BET) ? 'tactic.waitBehind' : 'tactic.waitFar', { name, gap });
}

const SURE_AT_A_CUT = /\.(safe|bothWays|low|high|coverDouble|coverAny)$/;

/** At a cut it is enough to beat any one rival. */
function cutReason(own: number, bet: number, goal: Goal): Message[] {
  const fromTop = goal.opponents.toSorted((a, b) => ifWon(b) - ifWon(a));
  const [toWin, last] = [rivalWhoMatters({ places: goal.winners }, fromTop, ifWon), fromTop.at(-1)!];
  const first = (rivals: Opponent[], fact: typeof lossFact): Message | undefined =>
    rivals.map((rival) => fact(own, bet, rival)).find((each) => each !== null);
  const isSafe = (rival: Opponent): boolean => lossFact(own, bet, rival)?.id === 'tactic.safe';
  // This promise has no condition, so it allows for a double or a blackjack.
  const isClearOf = (rival: Opponent): boolean => own - bet > 2 * mostIfWon(rival) - rival.chips;
  if (bet > MIN_BET && fromTop.some(isClearOf))
    return [msg('tactic.clearOfCut'), leadFact(own, bet, toWin, false)];
  const survival = first(fromTop.toReversed(), lossFact);
  // A larger bet that only keeps the player's place is for the rounds after the cut.
  if (bet > MIN_BET && survival?.id === 'tactic.keep' && own - bet > last.chips)
    return [msg('tactic.cushion', { name: last.name, total: own + bet }), msg('tactic.cutNow')];
  const fact =
    first(fromTop.filter(isSafe).toReversed(), lossFact) ??
    survival ??
    first(fromTop, winFact) ??
    hopeFact(own, bet, last, true);
  return [fact, msg(SURE_AT_A_CUT.test(fact.id) ? 'tactic.survives' : 'tactic.cutNow')];
}

const leadFact = (own: number, bet: number, rival: Opponent, isDeciding: boolean): Message =>
  lossFact(own, bet, rival) ?? winFact(own, bet, rival) ?? hopeFact(own, bet, rival, isDeciding);

/** With rounds still to play, a bet is for the best place that it can reach, whatever the others bet now. */
function earlyFact(own: number, bet: number, { opponents, isCut, winners }: Goal): Message {
  const fromTop = opponents.toSorted((a, b) => b.chips - a.chips);
  const [leader, last] = [fromTop[0]!, fromTop.at(-1)!];
  const total = own + bet;
  if (total > leader.chips)
    return msg(own > leader.chips ? 'tactic.buildLead' : 'tactic.takeLead', { total });
  const isLast = isCut && own <= last.chips;
  const { name, chips } = isLast ? last : rivalWhoMatters({ places: winners }, fromTop, (each) => each.chips);
  if (total <= chips) return msg('tactic.closeGap', { name, gap: chips - own });
  return msg(isLast ? 'tactic.leaveLast' : own > chips ? 'tactic.holdLine' : 'tactic.reachLine', { total });
}

/** Why the player should make this bet: the weightiest thing that is true of it. */
export function betReason(position: Position, bet: number): Message[] {
  const own = position.chips[position.toAct]!;
  const goal = goalOf(position);
  const { opponents, isCut, roundsBefore } = goal;
  const threats = opponents.filter((each) => own - bet <= mostAfterRound(position, each));
  if (isLastRound(goal) && threats.length < goal.winners) return [lockedLine(position)];
  if (isCut && roundsBefore === 0) return cutReason(own, bet, goal);
  const line = goalLine(position, goal);
  if (roundsBefore > 0 && bet === MIN_BET && own - bet >= MIN_BET)
    return sentences(
      waitFact(
        own,
        rivalWhoMatters(goal, opponents, ({ chips }) => chips),
      ),
      line,
    );
  if (isCut || roundsBefore > 1) return sentences(earlyFact(own, bet, goal), line);
  // For the second of two places, it is the rival that the banner and the grid name.
  const rival = rivalWhoMatters(goal, opponents, goal.places > 1 ? ({ chips }) => chips : ifWon);
  return sentences(leadFact(own, bet, rival, roundsBefore === 0), line);
}
