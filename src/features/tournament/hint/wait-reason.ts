import { largestBet } from '../../../core/engine/index.ts';
import { figuresOf, PLAYERS } from '../../../core/tournament/rooms.ts';
import { styleOf } from '../../../core/tournament/styles.ts';
import { SEARCHED_ROUNDS } from '../../../core/tournament/thinking/bet-search.ts';
import { isIn, type Position } from '../../../core/tournament/thinking/position.ts';
import { type Message, msg } from '../../../text/message.ts';
import { leaderIn, opponentsIn, withMost } from './opponents.ts';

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
export function waitReason(position: Position): Message {
  const { roundsLeft, button } = position;
  const own = position.chips[position.toAct]!;
  const { rank, chips } = leaderIn(position);
  const gap = { rank, chips: chips - own };
  if (gap.chips >= largestBet(own)) return msg('tactic.waitFar', gap);
  const lesson = LESSONS[position.roundsFinished]?.(position);
  if (lesson) return lesson;
  if (own > chips) return msg('tactic.waitAhead', { rank, chips: own - chips });
  if (own === chips) return msg('tactic.waitLevel', { rank });
  if (roundsLeft === SEARCHED_ROUNDS + 1) return msg('tactic.soon', gap);
  return button === position.toAct ? msg('tactic.waitButton') : msg('tactic.waitBehind', gap);
}
