import { MIN_BET } from '../../src/core/engine/index.ts';
import {
  type Format,
  KNOCKOUT,
  PLAYERS,
  ROOMS,
  SKILLS,
  TWELVE_ROUNDS,
} from '../../src/core/tournament/rooms.ts';
import { emptyTournament } from '../../src/core/tournament/setup.ts';
import { AfterRound } from '../../src/core/tournament/thinking/after-round.ts';
import { fineOutcomes } from '../../src/core/tournament/thinking/deals.ts';
import { STYLE_NAMES } from '../../src/core/tournament/thinking/habits.ts';
import {
  copyOf,
  isDeciding,
  isLastOfDuel,
  legalBets,
  playerAfter,
  type Position,
  positionOf,
} from '../../src/core/tournament/thinking/position.ts';
import { rivalBet, withAllBets } from '../../src/core/tournament/thinking/rival-bets.ts';
import { tacticalBet } from '../../src/core/tournament/thinking/tactics.ts';
import type { Random } from './random.ts';

// Positions of player 0 at the start of a round. They are mostly from the rooms, but from any format and rivals too.

const STARTS = ROOMS.map((_, room) => positionOf(emptyTournament({ room, seed: '' })));

export function anyFormat(random: Random): Format {
  const rounds = 4 + random.below(random.pick([5, 10, 27]));
  const winners = random.pick([1, 1, 2]);
  const cuts = Array.from({ length: random.below(4 - winners) }, () => 1 + random.below(rounds - 1));
  return { rounds, cuts: [...new Set(cuts)].sort((a, b) => a - b), winners };
}

function anyStart(random: Random): Position {
  const start = { ...copyOf(random.pick(STARTS)), offsets: [], toAct: 0, button: random.pick(PLAYERS) };
  const kind = random.share();
  const format = kind < 0.7 ? KNOCKOUT : kind < 0.8 ? TWELVE_ROUNDS : anyFormat(random);
  if (random.below(2) === 0) {
    start.skills = start.skills.map((skill, player) => (player > 0 ? random.below(SKILLS.length) : skill));
    if (random.below(3) > 0)
      start.styles = start.styles.map((style, player) => (player > 0 ? random.pick(STYLE_NAMES) : style));
  }
  return { ...start, format, roundsLeft: format.rounds, winners: format.winners ?? 1 };
}

/** Once those who come before the player have bet. */
export function atOwnBet(start: Position, random: Random): Position {
  const position = copyOf(start);
  for (let player = position.button; player !== 0; player = playerAfter(position, player))
    position.bets[player] = rivalBet(position, player, random.share());
  return position;
}

/** With everyone playing the chart. Null if it is over for the player. */
export function afterBet(position: Position, bet: number, random: Random): Position | null {
  let next = null;
  const after = new AfterRound(withAllBets(position, 0, bet, random.share()), (reached) => {
    next = copyOf(reached);
    return 0;
  });
  let left = random.share();
  const outcomes = fineOutcomes(position.table, position.playersIn);
  after.settle(0, outcomes.find(({ chance }) => (left -= chance) < 0) ?? outcomes.at(-1)!);
  after.chance(0);
  return next;
}

/** The search asks about the results of bad bets too, so the way there has bets of every size. */
export function anyPosition(isWanted: (position: Position) => boolean, random: Random): Position {
  for (;;) {
    const met: Position[] = [];
    const boldness = random.pick([0.15, 0.3, 0.6]);
    for (let start: Position | null = anyStart(random); start && !isLastOfDuel(start);) {
      if (isWanted(start)) met.push(start);
      const position = atOwnBet(start, random);
      const usual = isDeciding(position) ? tacticalBet(position, 0) : MIN_BET;
      const isBold = random.share() < (isDeciding(position) ? 0.5 : boldness);
      start = afterBet(position, isBold ? random.pick(legalBets(position, 0)) : usual, random);
    }
    if (met.length > 0) return random.pick(met);
  }
}
