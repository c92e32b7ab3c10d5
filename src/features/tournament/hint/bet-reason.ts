import { largestBet, MIN_BET } from '../../../core/engine/index.ts';
import { figuresOf, PLAYERS } from '../../../core/tournament/rooms.ts';
import { styleOf } from '../../../core/tournament/styles.ts';
import { isIn, type Position } from '../../../core/tournament/thinking/position.ts';
import { type Message, msg } from '../../../text/message.ts';
import { leaderIn, mostAfterRound, type Opponent, opponentsIn, withMost } from './opponents.ts';

/** In one round: every chip bet, and a blackjack. */
const MOST_GROWTH = 2.5;
/** A bet that wins this much more than it takes to lead is made for the rounds to come. */
const WIDE_LEAD = 100;

// A bet to come counts as the smallest, so a loss leaves that player with this much at most.

function styleLesson(position: Position, player: number): Message | null {
  const figure = figuresOf(position)[player];
  return figure && isIn(position, player) ? msg(`tactic.style.${styleOf(figure)}`) : null;
}

/** Where the player bets in the last round, if nobody goes out before it. */
function buttonLesson(position: Position): Message {
  const players = PLAYERS.filter((player) => isIn(position, player));
  const button = players[(players.indexOf(position.button) + position.roundsLeft - 1) % players.length]!;
  if (button === position.toAct) return msg('tactic.dueFirst');
  const turnOf = (player: number): number => (player - button + PLAYERS.length) % PLAYERS.length;
  const later = opponentsIn(position).filter(({ player }) => turnOf(player) > turnOf(position.toAct));
  if (later.length === 0) return msg('tactic.dueLast');
  return msg('tactic.dueBefore', { rank: withMost(later, ({ chips }) => chips).rank });
}

/** One for each of the first rounds, in which the bet is always the same. */
const LESSONS: ((position: Position) => Message | null)[] = [
  () => msg('tactic.wait'),
  (position) => styleLesson(position, 1),
  () => msg('tactic.edge'),
  (position) => styleLesson(position, 2),
  buttonLesson,
  (position) => styleLesson(position, 3),
];

/** Why the player should bet the least, with more rounds to come. */
function waitReason(position: Position): Message {
  const { roundsLeft, button } = position;
  const own = position.chips[position.toAct]!;
  const { rank, chips } = leaderIn(position);
  const gap = { rank, chips: chips - own };
  if (gap.chips >= largestBet(own)) return msg('tactic.waitFar', gap);
  const lesson = LESSONS[position.roundsFinished]?.(position);
  if (lesson) return lesson;
  if (own > chips) return msg('tactic.waitAhead', { rank, chips: own - chips });
  if (own === chips) return msg('tactic.waitLevel', { rank });
  if (roundsLeft === 6) return msg('tactic.soon', gap);
  return button === position.toAct ? msg('tactic.waitButton') : msg('tactic.waitBehind', gap);
}

const ifWon = ({ chips, bet }: Opponent): number => chips + (bet || MIN_BET);
const ifLost = ({ chips, bet }: Opponent): number => chips - (bet || MIN_BET);

/** What a win does against `top`, who has the most if everyone wins. Null if it is not enough. */
function highReason(own: number, bet: number, top: Opponent, leader: Opponent): Message | null {
  const { rank } = top;
  const isAhead = own > top.chips;
  if (top.bet === 0)
    return isAhead && own + bet > top.chips + largestBet(top.chips) ? msg('tactic.coverAny', { rank }) : null;
  const chips = own + bet - ifWon(top);
  if (chips <= 0) return null;
  if (top.chips < leader.chips && ifWon(top) > own)
    return msg('tactic.threat', { rank, theirs: ifWon(top), total: own + bet });
  const coversDouble = chips > top.bet && 2 * top.bet <= top.chips;
  if (!isAhead) return msg(coversDouble ? 'tactic.passDouble' : 'tactic.pass', { rank, chips });
  return msg(coversDouble ? 'tactic.coverDouble' : 'tactic.cover', { rank, chips });
}

/** What a loss still keeps against `top`, who has the most if everyone loses. Null if it is not enough. */
function lowReason(own: number, bet: number, top: Opponent, leader: Opponent): Message | null {
  const left = own - bet;
  if (left <= (top.bet === 0 ? top.chips : ifLost(top))) return null;
  if (top.bet === 0 && left > leader.chips)
    return msg('tactic.keepLead', { rank: leader.rank, chips: left - leader.chips });
  const named = top.bet === 0 ? leader : top;
  return msg('tactic.low', { rank: named.rank, chips: left - ifLost(named) });
}

/** For a bet that is much larger than this round calls for. Null for any other. */
function wideLeadReason(position: Position, bet: number, leader: Opponent, top: Opponent): Message | null {
  const own = position.chips[position.toAct]!;
  const rounds = position.roundsLeft - 1;
  const values = { rank: leader.rank, theirs: leader.chips, total: own + bet };
  if (rounds === 0 || bet < WIDE_LEAD || values.total < ifWon(top) + WIDE_LEAD) return null;
  if (rounds === 1) return msg('tactic.lastLead', values);
  if (own > leader.chips) return msg('tactic.extend', { ...values, chips: own - leader.chips });
  return own - bet < MIN_BET ? null : msg('tactic.bigNow', { ...values, rounds });
}

/** For a bet that leads neither if everyone wins nor if everyone loses. */
function otherReason(
  position: Position,
  bet: number,
  leader: Opponent,
  top: Opponent,
  isExtra: boolean,
): Message {
  const own = position.chips[position.toAct]!;
  const total = own + bet;
  const { rank } = leader;
  const mayDouble = position.roundsLeft === 1 && 2 * bet <= own;
  if (mayDouble && isExtra && leader.bet === 0) return msg('tactic.extra', { rank });
  if (mayDouble && top.bet > 0 && total + bet > ifWon(top))
    return msg('tactic.holdBack', { rank: top.rank, chips: total + bet - ifWon(top) });
  if (own > leader.chips) return msg('tactic.extend', { rank, chips: own - leader.chips, total });
  if (leader.bet === 0 && total > leader.chips)
    return msg('tactic.before', { rank, chips: total - leader.chips });
  if (leader.bet > 0 && total > ifLost(leader))
    return msg('tactic.opposite', { rank, chips: total - ifLost(leader) });
  if (mayDouble && total + bet > leader.chips) return msg('tactic.holdBackFar', { rank });
  const chips = leader.chips - own;
  if (position.roundsLeft > 1) return msg('tactic.closeGap', { rank, chips, total });
  if (leader.bet > 0) return msg('tactic.needLuck', { rank });
  return msg('tactic.needLoss', { rank, chips });
}

/** Why the player should make this bet: the weightiest thing that is true of it. */
export function betReason(position: Position, bet: number, isExtra: boolean): Message {
  const { room, roundsLeft } = position;
  const own = position.chips[position.toAct]!;
  const opponents = opponentsIn(position);
  const leader = leaderIn(position);
  if (roundsLeft === 1 && opponents.every((each) => own - bet > mostAfterRound(room, each)))
    return msg('tactic.locked');
  if (own * MOST_GROWTH ** roundsLeft < leader.chips)
    return msg('tactic.farBehind', { rank: leader.rank, chips: leader.chips - own });

  const top = withMost(opponents, ifWon);
  const high = highReason(own, bet, top, leader);
  const low = lowReason(own, bet, withMost(opponents, ifLost), leader);
  const isWaiting = bet === MIN_BET && roundsLeft > 1 && own - bet >= MIN_BET;
  if (isWaiting && (roundsLeft > 4 || !(high ?? low))) return waitReason(position);
  if (high && low && opponents.every((each) => each.bet > 0)) return msg('tactic.bothWays');
  const wideLead = low ? null : wideLeadReason(position, bet, leader, top);
  return (
    (bet === MIN_BET ? (low ?? high) : (wideLead ?? high ?? low)) ??
    otherReason(position, bet, leader, top, isExtra)
  );
}
