import { IllegalPlayError, inRound, InvalidSetupError, PERSON } from '../../../core/engine/index.ts';
import { emptyTournament } from '../../../core/tournament/setup.ts';
import { playerToAct } from '../../../core/tournament/standings.ts';
import { takeTurn, TournamentOverError } from '../../../core/tournament/turn.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import { setupOf } from '../kind.ts';
import type { TournamentRecord } from '../schema.ts';
import { chipsByRound } from '../table/record.ts';
import { commandOf, decisionsIn, playedRounds } from './choices.ts';

function replayed(record: TournamentRecord): Tournament[] | null {
  const [rounds, purses] = [playedRounds(record), chipsByRound(record)];
  const positions: Tournament[] = [];
  let tournament = emptyTournament(setupOf(record));
  for (const [index, { spots }] of rounds.entries()) {
    const plays = new Map(spots.map(({ player, bet, moves }) => [player, [bet, ...moves]]));
    while (tournament.rounds.length === index || inRound(tournament.game)) {
      const player = playerToAct(tournament)!;
      const play = plays.get(player)?.shift();
      if (play === undefined) return null;
      if (player === PERSON) positions.push(tournament);
      ({ tournament } = takeTurn(tournament, commandOf(play)));
    }
    if (String(tournament.rounds[index]!.purses) !== String(purses[index + 1])) return null;
  }
  if (record.gaveUp && playerToAct(tournament) === null) return null;
  if (record.gaveUp) positions.push(tournament);
  return positions.length === decisionsIn(rounds, record.gaveUp).length ? positions : null;
}

/**
 * The tournament as it stood at each of the player's decisions, played again from its seed. Null if that gives other
 * results than the record has. Where they gave up, the rivals' next bets are missing, as they are from the record.
 */
export function positionsIn(record: TournamentRecord): Tournament[] | null {
  try {
    return replayed(record);
  } catch (error) {
    if ([InvalidSetupError, IllegalPlayError, TournamentOverError].some((kind) => error instanceof kind))
      return null;
    throw error;
  }
}
