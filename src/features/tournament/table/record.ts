import { isMistake } from '../../../coach/verdict.ts';
import {
  type Card,
  inRound,
  PERSON,
  pursesOf,
  shoeFingerprint,
  STARTING_CHIPS,
} from '../../../core/engine/index.ts';
import { HOUSE_EDGES } from '../../../core/strategy/house-charts.generated.ts';
import { houseEdge as customEdge } from '../../../core/strategy/odds/index.ts';
import { emptyTournament } from '../../../core/tournament/setup.ts';
import { placesOf } from '../../../core/tournament/standings.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import { afterCommand, type Change, combined, startProgress } from '../../../model/progress.ts';
import { packShoe, type RoundRecord, type Verdict } from '../../../model/records.ts';
import { tableKind } from '../../../model/table-code.ts';
import type { ReplaySetup } from '../../../table/replay/replay.ts';
import { kindOf, setupOf } from '../kind.ts';
import { costlyBets } from '../review/choices.ts';
import type { SavedTournament, TournamentRecord } from '../schema.ts';
import { ShownRoom } from './shown-room.tsx';
import { seatsAt } from './standings.ts';

/** By player. A person has none. */
export const figuresIn = ({ people, rivals }: TournamentRecord): (Card | null)[] => [
  ...Array<null>(people).fill(null),
  ...rivals,
];

export const ownPlace = ({ places }: TournamentRecord): number => places[PERSON]!;

export const ownChips = (record: TournamentRecord): number => chipsByRound(record).at(-1)![PERSON]!;

/** Everyone's chips at the start and after each round, by player. */
export const chipsByRound = ({ rounds }: Pick<TournamentRecord, 'rounds'>): number[][] => [
  Array<number>(1 + rounds[0]!.others.length).fill(STARTING_CHIPS),
  ...rounds.map((round) =>
    pursesOf(round).map(
      (purse, player) => purse + (round.spots.find((spot) => spot.player === player)?.net ?? 0),
    ),
  ),
];

/** As the standings read it. */
export function historyOf(
  record: TournamentRecord,
): Pick<Tournament, 'format' | 'firstButton' | 'bets' | 'rounds'> {
  const purses = chipsByRound(record);
  return {
    format: record.format,
    firstButton: record.rounds[0]!.spots[0]!.player,
    bets: [],
    rounds: record.rounds.map(({ spots }, round) => ({
      spots: spots.map((spot) => ({ ...spot, moves: [] })),
      purses: purses[round + 1]!,
    })),
  };
}

/** The room as it was in the round at `index`, for a replay. */
export function seatingOf(record: TournamentRecord, index: number): ReplaySetup {
  const played = historyOf(record);
  return {
    room: new ShownRoom(record),
    seatsAt: (view) => seatsAt(played, figuresIn(record), index, view),
  };
}

/** The player's, each with its round. */
export const mistakesIn = (rounds: RoundRecord[]): (Verdict & { round: number })[] =>
  rounds.flatMap(({ review }, index) =>
    (review?.verdicts.flat() ?? []).filter(isMistake).map((verdict) => ({ ...verdict, round: index + 1 })),
  );

function starsFor(saved: SavedTournament, place: number, mistakes: number): number {
  const { wasHelped, choices } = saved;
  if (kindOf(saved) !== 'room' || place > 1) return 0;
  return wasHelped ? 1 : mistakes + costlyBets(choices).length > 0 ? 2 : 3;
}

/** Plays an ended tournament through once more, for the cards and outcomes that the record keeps. */
export function recordOf(saved: SavedTournament): TournamentRecord {
  const { bets: _bets, decisions, end, ...shared } = saved;
  const [{ time }, { gaveUp }] = [saved, end!];
  const start = emptyTournament(setupOf(saved));
  const { game } = start;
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

  const kind = tableKind(game.rules);
  const houseEdge = kind === 'custom' ? customEdge(game.rules) : HOUSE_EDGES[kind];
  const rounds = played.rounds.map((round, index): RoundRecord => {
    const { verdicts = [], helped = [] } = decisions[index] ?? {};
    return {
      ...round,
      spots: round.spots.map((spot) => (spot.player === PERSON ? { ...spot, helped } : spot)),
      review: { houseEdge, verdicts: round.spots.map(({ player }) => (player === PERSON ? verdicts : [])) },
    };
  });
  const earned = placesOf({ ...start, rounds: saved.rounds });
  // Whoever gives up goes below all the others.
  const places = gaveUp
    ? earned.map((place, player) =>
        player === PERSON ? earned.length : place - Number(place > earned[PERSON]!),
      )
    : earned;
  const { nextKey: _, ...lastShoe } = played.game.shoe;
  const inPlay = { ...packShoe(lastShoe), fingerprint: shoeFingerprint(lastShoe), lastRound: rounds.length };
  return {
    ...shared,
    ...end!,
    places,
    rounds,
    rivals: start.rivals,
    stars: starsFor(saved, places[PERSON]!, mistakesIn(rounds).length),
    shoes: lastShoe.dealt > 0 ? [...played.shoes, inPlay] : played.shoes,
  };
}
