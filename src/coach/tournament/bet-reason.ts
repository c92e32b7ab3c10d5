import { largestBet, MIN_BET } from '../../engine/index.ts';
import { type Message, msg } from '../../text/message.ts';
import type { Position } from '../../tournament/thinking/position.ts';
import { CLOSING_ROUNDS } from '../../tournament/thinking/tactics.ts';
import { mostAfterRound, type Opponent, opponentsIn, withMost } from './opponents.ts';

/** In one round: every chip bet, and a blackjack. */
const MOST_GROWTH = 2.5;

// A bet to come counts as the smallest, so a loss leaves that player with this much at most.
const ifWon = ({ chips, bet }: Opponent): number => chips + (bet || MIN_BET);
const ifLost = ({ chips, bet }: Opponent): number => chips - (bet || MIN_BET);

/** What a win does against `top`, who has the most if everyone wins. Null if it is not enough. */
function highReason(own: number, bet: number, top: Opponent): Message | null {
  const { rank } = top;
  const isAhead = own > top.chips;
  if (top.bet === 0)
    return isAhead && own + bet > top.chips + largestBet(top.chips) ? msg('tactic.coverAny', { rank }) : null;
  const chips = own + bet - ifWon(top);
  if (chips <= 0) return null;
  if (!isAhead) return msg('tactic.pass', { rank, chips });
  const coversDouble = chips > top.bet && 2 * top.bet <= top.chips;
  return msg(coversDouble ? 'tactic.coverDouble' : 'tactic.cover', { rank, chips });
}

/** What a loss still keeps against `top`, who has the most if everyone loses. Null if it is not enough. */
function lowReason(own: number, bet: number, top: Opponent): Message | null {
  const chips = own - bet - (top.bet === 0 ? top.chips : ifLost(top));
  return chips > 0 ? msg(top.bet === 0 ? 'tactic.keepLead' : 'tactic.low', { rank: top.rank, chips }) : null;
}

/** For a bet that leads neither if everyone wins nor if everyone loses. */
function otherReason(
  position: Position,
  bet: number,
  leader: Opponent,
  top: Opponent,
  isExtra: boolean,
): Message {
  const own = position.chips[0]!;
  const total = own + bet;
  const { rank } = leader;
  const mayDouble = position.roundsLeft === 1 && 2 * bet <= own;
  if (mayDouble && isExtra && leader.bet === 0) return msg('tactic.extra', { rank });
  if (mayDouble && top.bet > 0 && total + bet > ifWon(top))
    return msg('tactic.holdBack', { rank: top.rank, chips: total + bet - ifWon(top) });
  if (own > leader.chips) return msg('tactic.extend', { total });
  if (leader.bet === 0 && total > leader.chips)
    return msg('tactic.before', { rank, chips: total - leader.chips });
  if (leader.bet > 0 && total > ifLost(leader))
    return msg('tactic.opposite', { rank, chips: total - ifLost(leader) });
  if (mayDouble && total + bet > leader.chips) return msg('tactic.holdBackFar', { rank });
  return msg('tactic.closeGap', { rank, chips: leader.chips - own, total });
}

/** Why player 0 should make this bet: the weightiest thing that is true of it. */
export function betReason(position: Position, bet: number, isExtra: boolean): Message {
  const { room, roundsLeft } = position;
  const own = position.chips[0]!;
  const opponents = opponentsIn(position);
  const leader = withMost(opponents, ({ chips }) => chips);
  if (roundsLeft === 1 && opponents.every((each) => own - bet > mostAfterRound(room, each)))
    return msg('tactic.locked');
  if (own * MOST_GROWTH ** roundsLeft < leader.chips)
    return msg('tactic.farBehind', { rank: leader.rank, chips: leader.chips - own });

  const top = withMost(opponents, ifWon);
  const high = highReason(own, bet, top);
  const low = lowReason(own, bet, withMost(opponents, ifLost));
  const isWaiting = bet === MIN_BET && roundsLeft > 1;
  if (isWaiting && (roundsLeft > CLOSING_ROUNDS || !(high ?? low))) {
    const lead = own - leader.chips;
    if (lead > 0) return msg('tactic.waitAhead', { chips: lead });
    if (lead < 0) return msg('tactic.waitBehind', { rank: leader.rank, chips: -lead });
    return msg('tactic.wait', { rounds: roundsLeft });
  }
  if (high && low && opponents.every((each) => each.bet > 0)) return msg('tactic.bothWays');
  return (
    (bet === MIN_BET ? (low ?? high) : (high ?? low)) ?? otherReason(position, bet, leader, top, isExtra)
  );
}
