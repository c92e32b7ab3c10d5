import { inRound, MIN_BET, PERSON, pursesOf, spotInPlay, STARTING_CHIPS } from '../engine/index.ts';
import { PLAYERS } from './rooms.ts';
import type { Standings, Tournament } from './types.ts';

// Who is in, whose turn it is and who leads. All of it follows from the purses after each round.

type History = Pick<Tournament, 'format' | 'rounds' | 'firstButton'>;

export const roundsFinished = ({ rounds }: History): number =>
  rounds.length - (rounds.at(-1)?.purses === null ? 1 : 0);

/** Everyone's chips after so many finished rounds. */
export const pursesAfter = ({ rounds }: History, count: number): number[] =>
  count === 0 ? PLAYERS.map(() => STARTING_CHIPS) : rounds[count - 1]!.purses!;

/** Who can still win at the start, and after each finished round. From the last round on, only the leaders can. */
function contendersByRound(tournament: History): (readonly number[])[] {
  const lists = [PLAYERS];
  for (let count = 1; count <= roundsFinished(tournament); count++) {
    const purses = pursesAfter(tournament, count);
    const left = lists.at(-1)!.filter((player) => purses[player]! >= MIN_BET);
    const most = Math.max(...left.map((player) => purses[player]!));
    lists.push(count < tournament.format.rounds ? left : left.filter((player) => purses[player] === most));
  }
  return lists;
}

const startingAt = (first: number, players: readonly number[]): number[] => [
  ...players.filter((player) => player >= first),
  ...players.filter((player) => player < first),
];

/**
 * The players of a round, counted from 0, starting with the button. The button passes over those who are out.
 * For a round to come, it takes it that nobody else goes out.
 */
export function orderOf(tournament: History, roundIndex: number): number[] {
  const lists = contendersByRound(tournament).filter((players) => players.length > 0);
  let order = startingAt(tournament.firstButton, PLAYERS);
  for (let round = 1; round <= roundIndex; round++)
    order = startingAt(order[0]! + 1, lists[round] ?? lists.at(-1)!);
  return order;
}

export const buttonOf = (tournament: History, roundIndex: number): number =>
  orderOf(tournament, roundIndex)[0]!;

/** Rivals don't play on without a person, even if tied. */
export function isOver(tournament: History & Pick<Tournament, 'people'>): boolean {
  const contenders = contendersByRound(tournament).at(-1)!;
  return contenders.length < 2 || contenders.every((player) => player >= tournament.people);
}

/** Who must bet or move now. Null once it is over. */
export function playerToAct(tournament: Tournament): number | null {
  const { game, rounds, bets } = tournament;
  if (inRound(game)) return spotInPlay(game.round!).player;
  return isOver(tournament) ? null : orderOf(tournament, rounds.length)[bets.length]!;
}

export const isRivalsTurn = (tournament: Tournament): boolean =>
  (playerToAct(tournament) ?? -1) >= tournament.people;

/** Each player's place as of the last finished round: by how long they lasted, then by chips. Equals share a place. */
export function placesOf(tournament: History): number[] {
  const lists = contendersByRound(tournament);
  const purses = pursesAfter(tournament, lists.length - 1);
  const lasted = PLAYERS.map((player) => lists.findLastIndex((players) => players.includes(player)));
  const isAbove = (one: number, other: number): boolean =>
    (lasted[one]! - lasted[other]! || purses[one]! - purses[other]!) > 0;
  return PLAYERS.map((player) => 1 + PLAYERS.filter((other) => isAbove(other, player)).length);
}

export function standings(tournament: Tournament): Standings {
  const stillIn = isOver(tournament) ? [] : contendersByRound(tournament).at(-1)!;
  const places = placesOf(tournament).map((place, player) => (stillIn.includes(player) ? null : place));
  return { chips: pursesOf(tournament.game), place: places[PERSON] ?? null, places };
}
