import { inRound, MIN_BET, PERSON, pursesOf, spotInPlay, STARTING_CHIPS } from '../engine/index.ts';
import { type Format, placesAtStake, PLAYERS } from './rooms.ts';
import type { Standings, Tournament } from './types.ts';

// Who is in, whose turn it is and who leads. All of it follows from the purses after each round.

export type History = Pick<Tournament, 'format' | 'rounds' | 'firstButton' | 'firstChips'>;

/** How a player's tournament ended, and after which round, counted from 1. */
export interface Exit {
  how: 'won' | 'broke' | 'cut' | 'beaten';
  round: number;
}

/** Between two rounds. `exits` is by player, and `order` has those who are still in, from the button. */
interface Field {
  exits: (Exit | null)[];
  order: number[];
}

export const roundsFinished = ({ rounds }: History): number =>
  rounds.length - (rounds.at(-1)?.purses === null ? 1 : 0);

/** Everyone's chips after so many finished rounds. Whoever is out keeps the figure that they went out with. */
export const pursesAfter = ({ rounds, firstChips }: History, count: number): number[] =>
  count === 0 ? (firstChips ?? PLAYERS.map(() => STARTING_CHIPS)) : rounds[count - 1]!.purses!;

const startingAt = (first: number, players: readonly number[]): number[] =>
  [...PLAYERS.slice(first), ...PLAYERS.slice(0, first)].filter((player) => players.includes(player));

function fieldAfter({ exits, order }: Field, format: Format, round: number, purses: number[]): Field {
  const winners = (format.winners ?? 1) - exits.filter((exit) => exit?.how === 'won').length;
  // The sort is stable, so of equals the later bettor comes last.
  const ranked = order.filter((player) => purses[player]! >= MIN_BET).sort((a, b) => purses[b]! - purses[a]!);
  const isEnd = round >= format.rounds;
  const kept = isEnd
    ? ranked.filter((player) => purses[player]! >= (purses[ranked[winners - 1]!] ?? 0))
    : ranked.slice(0, placesAtStake(format, round) ?? undefined);
  const hasWon = (player: number): boolean =>
    kept.length <= winners || (isEnd && purses[player]! > purses[kept.at(-1)!]!);
  const exitOf = (player: number): Exit | null => {
    if (kept.includes(player)) return hasWon(player) ? { how: 'won', round } : null;
    return { how: !ranked.includes(player) ? 'broke' : isEnd ? 'beaten' : 'cut', round };
  };
  const next = exits.map((exit, player) => exit ?? exitOf(player));
  const stillIn = PLAYERS.filter((player) => !next[player]);
  return { exits: next, order: startingAt(order[0]! + 1, stillIn) };
}

/** At the start, and after each finished round. */
function fieldsOf(history: History): Field[] {
  const playing = PLAYERS.filter((player) => pursesAfter(history, 0)[player]! >= MIN_BET);
  const exits = PLAYERS.map((player): Exit | null =>
    playing.includes(player) ? null : { how: 'broke', round: 0 },
  );
  const fields = [{ exits, order: startingAt(history.firstButton, playing) }];
  history.rounds.forEach(({ spots, purses }, index) => {
    if (!purses) return;
    const field = fields.at(-1)!;
    fields.push(spots.length === 0 ? field : fieldAfter(field, history.format, index + 1, purses));
  });
  return fields;
}

/** By player, as of the last finished round. Null for one who is still in. */
export const exitsOf = (history: History): (Exit | null)[] => fieldsOf(history).at(-1)!.exits;

/**
 * The players of a round, counted from 0, starting with the button. The button passes over those who are out.
 * For a round to come, it takes it that nobody else goes out.
 */
export function orderOf(history: History, roundIndex: number): number[] {
  const fields = fieldsOf(history).filter(({ order }) => order.length > 0);
  let { order } = fields[roundIndex] ?? fields.at(-1)!;
  for (let index = fields.length; index <= roundIndex; index++) order = startingAt(order[0]! + 1, order);
  return order;
}

export const buttonOf = (history: History, roundIndex: number): number => orderOf(history, roundIndex)[0]!;

/** Who would go out or win, if the round at `roundIndex` were to leave these purses. It may be a round to come. */
export function exitsIf(history: History, roundIndex: number, purses: number[]): (Exit | null)[] {
  const fields = fieldsOf(history);
  const { exits } = fields[roundIndex] ?? fields.at(-1)!;
  return fieldAfter({ exits, order: orderOf(history, roundIndex) }, history.format, roundIndex + 1, purses)
    .exits;
}

/** Unless it `playsOut`, rivals don't play on without a person, even if tied. */
export const isOver = (tournament: History & Pick<Tournament, 'people' | 'playsOut'>): boolean =>
  exitsOf(tournament).every((exit, player) => exit || (player >= tournament.people && !tournament.playsOut));

/** Only rivals are left, and their next round waits to be watched. */
export const waitsToBeWatched = (tournament: Tournament): boolean =>
  !inRound(tournament.game) &&
  tournament.bets.length === 0 &&
  exitsOf(tournament).slice(0, tournament.people).every(Boolean) &&
  !isOver(tournament);

/** Who must bet or move now. Null once it is over. */
export function playerToAct(tournament: Tournament): number | null {
  const { game, rounds, bets } = tournament;
  if (inRound(game)) return spotInPlay(game.round!).player;
  if (isOver(tournament)) return null;
  return orderOf(tournament, rounds.length).find((player) => bets.every((bet) => bet.player !== player))!;
}

export const isRivalsTurn = (tournament: Tournament): boolean =>
  (playerToAct(tournament) ?? -1) >= tournament.people && !waitsToBeWatched(tournament);

/** Each player's place as of the last finished round: by how long they lasted, then by chips. Equals share a place. */
export function placesOf(history: History): number[] {
  const finished = roundsFinished(history);
  const purses = pursesAfter(history, finished);
  // A place won outright is above one that took an extra round.
  const lasted = exitsOf(history).map((exit) =>
    !exit ? finished + 1 : exit.how === 'won' ? 2 * finished + 2 - exit.round : exit.round,
  );
  const isAbove = (one: number, other: number): boolean =>
    (lasted[one]! - lasted[other]! || purses[one]! - purses[other]!) > 0;
  return PLAYERS.map((player) => 1 + PLAYERS.filter((other) => isAbove(other, player)).length);
}

/** By place. One who runs out of chips wins only if all that were left do so together, and then the most chips win. */
export function winnersOf(history: History): number[] {
  const [exits, places] = [exitsOf(history), placesOf(history)];
  return PLAYERS.filter(
    (player) => exits[player]?.how === 'won' || (exits[player] && places[player] === 1),
  ).sort((a, b) => places[a]! - places[b]!);
}

export function standings(tournament: Tournament): Standings {
  const [exits, isEnded] = [exitsOf(tournament), isOver(tournament)];
  const places = placesOf(tournament).map((place, player) => (exits[player] || isEnded ? place : null));
  const chips = pursesOf(tournament.game).map((purse, player) => (exits[player]?.how === 'cut' ? 0 : purse));
  return { chips, place: places[PERSON] ?? null, places };
}
