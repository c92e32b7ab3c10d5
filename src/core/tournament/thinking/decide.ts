import { type Command, inRound, type RoundMove, tableView } from '../../engine/index.ts';
import { chartMove } from '../../strategy/chart.ts';
import type { Work } from '../../strategy/types.ts';
import { drawFromSeed } from '../setup.ts';
import { playerToAct } from '../standings.ts';
import { TournamentOverError } from '../turn.ts';
import type { Chance, Tournament } from '../types.ts';
import { betChances, chanceOfBet, preparing } from './bet-search.ts';
import { chartOf } from './charts.ts';
import { moveChances } from './move-search.ts';
import { type Position, positionOf } from './position.ts';
import { rivalBet } from './rival-bets.ts';
import { choosesMoves } from './seats.ts';

// The searches are given a `Position` and a `TableView`, and never the game, which holds the shoe.

export const moveByChart = ({ game }: Tournament): RoundMove =>
  chartMove(chartOf(game.rules), game) as RoundMove;

function positionToDecide(tournament: Tournament): Position {
  if (playerToAct(tournament) === null) throw new TournamentOverError();
  return positionOf(tournament);
}

/** The hint, the coach and the review all ask about the same moment. */
const weighed = new WeakMap<Tournament, Chance[]>();

function* chancesIn(tournament: Tournament): Work<Chance[]> {
  const position = positionToDecide(tournament);
  if (inRound(tournament.game))
    return (yield* moveChances(position, tableView(tournament.game))).map(({ move, chance }) => ({
      command: { move },
      chance,
    }));
  yield* preparing(position);
  return (yield* betChances(position)).map(({ bet, chance }) => ({ command: { move: 'deal', bet }, chance }));
}

/** For the player to act: each legal move, or each bet worth trying. The hint comes first. */
export function* weighing(tournament: Tournament): Work<Chance[]> {
  if (!weighed.has(tournament)) weighed.set(tournament, yield* chancesIn(tournament));
  return weighed.get(tournament)!.map(({ command, chance }) => ({ command: { ...command }, chance }));
}

/** Of any legal bet or move, for the player to act. */
export function* chanceOf(tournament: Tournament, { move, bet }: Command): Work<number> {
  const chances = yield* weighing(tournament);
  if (move !== 'deal') return chances.find(({ command }) => command.move === move)!.chance;
  if (bet === chances[0]!.command.bet) return chances[0]!.chance;
  return yield* chanceOfBet(positionOf(tournament), bet!);
}

/** For whoever's turn it is: a rival's own choice, or the hint. */
export function* deciding(tournament: Tournament): Work<Command> {
  const { seed, game, rounds, people } = tournament;
  const position = positionToDecide(tournament);
  const player = position.toAct;
  if (player < people || (inRound(game) && choosesMoves(position, player)))
    return (yield* weighing(tournament))[0]!.command;
  if (inRound(game)) return { move: moveByChart(tournament) };
  const luck = drawFromSeed(seed, `rival ${player} round ${rounds.length}`);
  return { move: 'deal', bet: rivalBet(position, player, luck) };
}
