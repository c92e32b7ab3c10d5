import { isMistake } from '../../../coach/verdict.ts';
import { PERSON, pursesOf, shoeFingerprint, STARTING_CHIPS } from '../../../core/engine/index.ts';
import { HOUSE_EDGES } from '../../../core/strategy/house-charts.generated.ts';
import { replayTournament, type Turn } from '../../../core/tournament/restore.ts';
import { exitsOf, placesOf, playerToAct, winnersOf } from '../../../core/tournament/standings.ts';
import type { Tournament } from '../../../core/tournament/types.ts';
import {
  moveList,
  packShoe,
  type RoundRecord,
  type ShoeRecord,
  type Verdict,
} from '../../../model/records.ts';
import { outcomeOf } from '../../../model/replay.ts';
import { fullTableCode, tableKind } from '../../../model/table-code.ts';
import { kindOf, setupOf } from '../kind.ts';
import { costlyBets, lastChooser } from '../review/choices.ts';
import type { SavedTournament, TournamentRecord } from '../schema.ts';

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
      spots: spots.map((spot) => ({ ...spot, moves: moveList(spot.moves) })),
      purses: purses[round + 1]!,
    })),
  };
}

export const hasWon = (record: TournamentRecord, player: number): boolean =>
  winnersOf(historyOf(record)).includes(player);

/** By any of the people. */
export const isWon = (record: TournamentRecord): boolean =>
  winnersOf(historyOf(record)).some((player) => player < record.people);

/** The person who gave up, if one did. */
export const leaverOf = (record: TournamentRecord): number | null =>
  record.gaveUp ? lastChooser(record) : null;

/** A person's, each with its round. */
export const mistakesIn = (rounds: RoundRecord[], person: number): (Verdict & { round: number })[] =>
  rounds.flatMap(({ review, spots }, index) =>
    (review?.verdicts[spots.findIndex(({ player }) => player === person)] ?? [])
      .filter(isMistake)
      .map((verdict) => ({ ...verdict, round: index + 1 })),
  );

function starsFor(saved: SavedTournament, place: number, mistakes: number): number {
  const { wasHelped, choices } = saved;
  if (kindOf(saved) !== 'room' || place > 1) return 0;
  return wasHelped ? 1 : mistakes + costlyBets(choices).length > 0 ? 2 : 3;
}

function roundsIn(turns: Turn[], { decisions, time }: SavedTournament, houseEdge: number): RoundRecord[] {
  const deals = turns.filter(({ before, tournament }) => tournament.rounds.length > before.rounds.length);
  const ends = turns.filter(({ events }) => events.some(({ type }) => type === 'roundEnded'));
  return ends.map(({ tournament: { game, rounds } }, index) => {
    const [{ chips, others, shoe }, { spots }] = [deals[index]!.before.game, rounds[index]!];
    const decided = spots.map(({ player }) => decisions[player]?.[index] ?? { verdicts: [], helped: [] });
    const played = spots.map((spot, at) => ({
      ...spot,
      moves: spot.moves.join(' '),
      helped: decided[at]!.helped,
    }));
    return {
      number: index + 1,
      run: 1,
      time,
      table: fullTableCode(game.rules),
      chips,
      others: [...others],
      shoe: shoe.number,
      position: shoe.dealt,
      ...outcomeOf(game.round!, played),
      review: { houseEdge, verdicts: decided.map(({ verdicts }) => verdicts) },
    };
  });
}

/** The last is the one still in play, unless it is untouched. */
function shoesIn(turns: Turn[]): ShoeRecord[] {
  const { game, rounds } = turns.at(-1)!.tournament;
  const { nextKey: _, ...inPlay } = game.shoe;
  return [
    ...turns.flatMap(({ retiredShoes, tournament }) =>
      retiredShoes.map((shoe) => ({ shoe, lastRound: tournament.rounds.length })),
    ),
    ...(inPlay.dealt > 0 ? [{ shoe: inPlay, lastRound: rounds.length }] : []),
  ].map(({ shoe, lastRound }) => ({ ...packShoe(shoe), fingerprint: shoeFingerprint(shoe), lastRound }));
}

/** Whoever gives up goes below all who are still in, and stays above those who went out. */
function placesOnGivingUp(tournament: Tournament): number[] {
  const [places, exits, leaver] = [placesOf(tournament), exitsOf(tournament), playerToAct(tournament)!];
  const last = exits.filter((exit) => !exit || exit.how === 'won').length;
  return places.map((place, player) =>
    player === leaver ? last : place - Number(!exits[player] && place > places[leaver]!),
  );
}

/** Plays an ended tournament through once more, for the cards and outcomes that the record keeps. */
export function recordOf(saved: SavedTournament): TournamentRecord {
  const { bets: _bets, decisions: _decisions, end, ...shared } = saved;
  const { turns, tournament } = replayTournament({ ...saved, ...setupOf(saved) });
  const named = tableKind(tournament.game.rules) as keyof typeof HOUSE_EDGES;
  const { houseEdge = HOUSE_EDGES[named], ...ending } = end!;
  const rounds = roundsIn(turns, saved, houseEdge);
  const places = ending.gaveUp ? placesOnGivingUp(tournament) : placesOf(tournament);
  return {
    ...shared,
    ...ending,
    places,
    rounds,
    rivals: tournament.rivals,
    stars: starsFor(saved, places[PERSON]!, mistakesIn(rounds, PERSON).length),
    shoes: shoesIn(turns),
  };
}
