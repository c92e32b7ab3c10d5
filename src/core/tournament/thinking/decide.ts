import { type Command, inRound, type RoundMove, tableView } from '../../engine/index.ts';
import { chartMove } from '../../strategy/chart.ts';
import type { Work } from '../../strategy/types.ts';
import { drawFromSeed } from '../setup.ts';
import { playerToAct } from '../standings.ts';
import { TournamentOverError } from '../turn.ts';
import type { Chance, Tournament } from '../types.ts';
import { bestBet, chanceAfterBet } from './bet-search.ts';
import { chartOf } from './endless-table.ts';
import { isTactical, usualBet } from './habits.ts';
import { bestMove, moveChances } from './move-search.ts';
import { positionOf } from './position.ts';

// The searches are given a `Position` and a `TableView`, and never the game, which holds the shoe.

/** In so many last rounds, the standings may call for a move that the chart would not make. */
export const OFF_CHART_ROUNDS = 2;

export const moveByChart = ({ room, game }: Tournament): RoundMove =>
  chartMove(chartOf(room), game) as RoundMove;

/** For whoever's turn it is: a rival's own choice, or the hint. */
export function* deciding(tournament: Tournament): Work<Command> {
  const { seed, game, rounds } = tournament;
  const player = playerToAct(tournament);
  if (player === null) throw new TournamentOverError();
  const position = positionOf(tournament);
  if (inRound(game)) {
    const move = moveByChart(tournament);
    if (!isTactical(position, player) || position.roundsLeft > OFF_CHART_ROUNDS) return { move };
    return { move: bestMove(position, yield* moveChances(position, tableView(game)), move) };
  }
  if (player < tournament.people) return { move: 'deal', bet: yield* bestBet(position, player) };
  const luck = drawFromSeed(seed, `rival ${player} round ${rounds.length}`);
  return { move: 'deal', bet: usualBet(position, player, luck) };
}

/** Of any legal bet or move, for the person to act. */
export function* chanceOf(tournament: Tournament, { move, bet }: Command): Work<number> {
  const position = positionOf(tournament);
  if (move === 'deal') return yield* chanceAfterBet(position, position.toAct, bet!);
  return (yield* moveChances(position, tableView(tournament.game)))[move]!;
}

/** For the person to act: each legal move, or each bet worth trying. The hint comes first. */
export function* weighing(tournament: Tournament): Work<Chance[]> {
  const command = yield* deciding(tournament);
  const hint = { command, chance: yield* chanceOf(tournament, command) };
  if (command.move === 'deal') return [hint];
  const all = Object.entries(yield* moveChances(positionOf(tournament), tableView(tournament.game)));
  const others = all.filter(([move]) => move !== command.move);
  return [hint, ...others.map(([move, chance]) => ({ command: { move: move as RoundMove }, chance }))];
}
