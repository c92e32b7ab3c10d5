import { inRound, shoeFingerprint, STARTING_CHIPS } from '../../../core/engine/index.ts';
import { HOUSE_EDGES } from '../../../core/strategy/house-charts.generated.ts';
import { roomNumber, ROOMS } from '../../../core/tournament/rooms.ts';
import { placesOf } from '../../../core/tournament/standings.ts';
import { emptyTournament } from '../../../core/tournament/turn.ts';
import { afterCommand, type Change, combined, startProgress } from '../../../model/progress.ts';
import { packShoe, type RoundRecord } from '../../../model/records.ts';
import { tableKind } from '../../../model/table-code.ts';
import type { ReplaySetup } from '../../../table/replay/replay.ts';
import type { SavedTournament, TournamentRecord } from '../schema.ts';
import { roomOf, seatsOf, standingsAt } from './standings.ts';

/** Everyone's chips at the start and after each round, by player. */
export const chipsByRound = ({ rounds }: Pick<TournamentRecord, 'rounds'>): number[][] => [
  Array<number>(1 + rounds[0]!.others.length).fill(STARTING_CHIPS),
  ...rounds.map(({ chips, others, spots }) =>
    [chips, ...others].map(
      (purse, player) => purse + (spots.find((spot) => spot.player === player)?.net ?? 0),
    ),
  ),
];

/** The room as it was in the round at `index`, for a replay. */
export function seatingOf(record: TournamentRecord, index: number): ReplaySetup {
  const purses = chipsByRound(record);
  const played = {
    firstButton: record.rounds[0]!.spots[0]!.player,
    bets: [],
    rounds: record.rounds.map(({ spots }, round) => ({
      spots: spots.map((spot) => ({ ...spot, moves: [] })),
      purses: purses[round + 1]!,
    })),
  };
  return {
    room: roomOf(record.room),
    seatsAt: (view) => seatsOf(standingsAt(played, record.rivals, index, view)),
  };
}

export const mistakesIn = (rounds: RoundRecord[]): number =>
  rounds.flatMap(({ review }) => review?.verdicts.flat() ?? []).filter(({ cost }) => cost > 0).length;

/** The round that moved the player's chips most, either way: the latest, of equals. */
export const largestSwing = ({ rounds }: TournamentRecord): RoundRecord =>
  rounds.reduce((most, round) => (Math.abs(round.net) >= Math.abs(most.net) ? round : most));

function starsFor({ toBeat, wasHelped }: SavedTournament, place: number, mistakes: number): number {
  if (toBeat || place > 1) return 0;
  return wasHelped ? 1 : mistakes > 0 ? 2 : 3;
}

/** Plays an ended tournament through once more, for the cards and outcomes that the record keeps. */
export function recordOf(saved: SavedTournament): TournamentRecord {
  const { room, seed, toBeat, wasHelped, time } = saved;
  const { gaveUp } = saved.end!;
  const { game, firstButton } = emptyTournament({ room: roomNumber(room), seed });
  let played: Change = { ...startProgress(game), events: [], rounds: [], shoes: [] };
  for (const { spots } of saved.rounds) {
    const moves = spots.map((spot) => [...spot.moves]);
    played = combined(played, afterCommand(played, { move: 'deal', spots }, time));
    while (inRound(played.game))
      played = combined(
        played,
        afterCommand(played, { move: moves[played.game.round!.turn]!.shift()! }, time),
      );
  }

  const houseEdge = HOUSE_EDGES[tableKind(game.rules) as keyof typeof HOUSE_EDGES];
  const rounds = played.rounds.map((round, index): RoundRecord => {
    const { verdicts = [], helped = [] } = saved.decisions[index] ?? {};
    return {
      ...round,
      spots: round.spots.map((spot) => (spot.player === 0 ? { ...spot, helped } : spot)),
      review: { houseEdge, verdicts: round.spots.map(({ player }) => (player === 0 ? verdicts : [])) },
    };
  });
  const earned = placesOf({ rounds: saved.rounds, firstButton });
  // Whoever gives up goes below all the others.
  const places = gaveUp
    ? earned.map((place, player) => (player === 0 ? earned.length : place - Number(place > earned[0]!)))
    : earned;
  const { nextKey: _, ...lastShoe } = played.game.shoe;
  const inPlay = { ...packShoe(lastShoe), fingerprint: shoeFingerprint(lastShoe), lastRound: rounds.length };
  return {
    time,
    room,
    seed,
    toBeat,
    wasHelped,
    gaveUp,
    places,
    rounds,
    rivals: [...ROOMS[roomNumber(room)]!.rivals],
    stars: starsFor(saved, places[0]!, mistakesIn(rounds)),
    shoes: lastShoe.dealt > 0 ? [...played.shoes, inPlay] : played.shoes,
  };
}
