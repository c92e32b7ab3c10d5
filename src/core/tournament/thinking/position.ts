import { BET_STEP, type Card, inRound, MAX_BET, MIN_BET, sameRules } from '../../engine/index.ts';
import { figuresOf, type Format, placesAtStake, PLAYERS, SKILLS, USUAL_GAMES } from '../rooms.ts';
import { exitsOf, orderOf, playerToAct, pursesAfter, roundsFinished } from '../standings.ts';
import { type Style, styleOf } from '../styles.ts';
import type { Tournament } from '../types.ts';
import { type EndlessTable, tableOf } from './endless-table.ts';
import { ROOM_OFFSETS } from './weights.generated.ts';

export const PLAYER_COUNT = PLAYERS.length;
export const EXPERT = SKILLS.indexOf('expert');

/** All that a bet is decided from. Everyone at the table can see it. The lists are by player. */
export interface Position {
  table: EndlessTable;
  format: Format;
  people: number;
  rivals: readonly Card[];
  /** A person is taken to be a patient expert. Skills are indices into `SKILLS`. */
  styles: readonly Style[];
  skills: readonly number[];
  /** By rounds finished: what the networks' log odds need in one of the `USUAL_GAMES`. */
  offsets: readonly number[];
  /** Whose decision it is. */
  toAct: number;
  roundsFinished: number;
  /** This one included. An extra round is a last round. */
  roundsLeft: number;
  playersIn: number;
  /** The winning places that are still to be had. */
  winners: number;
  button: number;
  /** Before this round's bets. 0 for a player who is out of it. */
  chips: Float64Array;
  /** 0 until made. */
  bets: Float64Array;
  /** Of the round before: the bet, and the profit. */
  lastBets: Float64Array;
  lastNets: Float64Array;
}

const byPlayer = (value: (player: number) => number): Float64Array => Float64Array.from(PLAYERS, value);

const betsOf = (spots: readonly { player: number; bet: number }[] = []): Float64Array =>
  byPlayer((player) => spots.find((spot) => spot.player === player)?.bet ?? 0);

/** A cut that leaves only winners is the end, and is played for as one. */
function asPlayed(format: Format): Format {
  const { cuts, winners = 1 } = format;
  return cuts.length + winners < PLAYER_COUNT
    ? format
    : { rounds: cuts.at(-1)!, cuts: cuts.slice(0, -1), winners };
}

function offsetsFor({ format, game, rivals, skills }: Tournament): readonly number[] {
  const listed = (each: Pick<Tournament, 'format' | 'skills'>): string =>
    [each.format.rounds, each.format.cuts, each.format.winners ?? 1, each.skills].join(' ');
  const usual = USUAL_GAMES.findIndex(
    (each) =>
      sameRules(game.rules, each.rules) &&
      listed(each) === listed({ format, skills }) &&
      String(each.rivals ?? rivals) === String(rivals),
  );
  return ROOM_OFFSETS[usual] ?? [];
}

export function positionOf(tournament: Tournament): Position {
  const { people, rivals, skills, game, rounds, bets } = tournament;
  const format = asPlayed(tournament.format);
  const finished = roundsFinished(tournament);
  const order = orderOf(tournament, finished);
  const purses = pursesAfter(tournament, finished);
  const earlier = pursesAfter(tournament, Math.max(0, finished - 1));
  return {
    table: tableOf(game.rules),
    format,
    people,
    rivals,
    styles: figuresOf(tournament).map((figure) => (figure ? styleOf(figure) : 'patient')),
    skills: PLAYERS.map((player) => (player < people ? EXPERT : SKILLS.indexOf(skills[player - people]!))),
    offsets: offsetsFor(tournament),
    toAct: playerToAct(tournament)!,
    roundsFinished: finished,
    roundsLeft: Math.max(1, format.rounds - finished),
    playersIn: order.length,
    winners: (format.winners ?? 1) - exitsOf(tournament).filter((exit) => exit?.how === 'won').length,
    button: order[0]!,
    chips: byPlayer((player) => (order.includes(player) ? purses[player]! : 0)),
    bets: betsOf(inRound(game) ? rounds.at(-1)!.spots : bets),
    lastBets: betsOf(rounds[finished - 1]?.spots),
    lastNets: byPlayer((player) => purses[player]! - earlier[player]!),
  };
}

/** For a search to change. */
export const copyOf = (position: Position): Position => ({
  ...position,
  chips: position.chips.slice(),
  bets: position.bets.slice(),
  lastBets: position.lastBets.slice(),
  lastNets: position.lastNets.slice(),
});

export const isIn = ({ chips }: Position, player: number): boolean => chips[player]! >= MIN_BET;

export const isLastOfDuel = ({ roundsLeft, playersIn }: Position): boolean =>
  roundsLeft === 1 && playersIn === 2;

/** How many of those who are in can go on or win. All of them, unless the round decides something. */
export const placesOpen = ({
  format,
  roundsFinished: finished,
  roundsLeft,
  playersIn,
  winners,
}: Position): number =>
  roundsLeft === 1 ? winners : Math.min(playersIn, placesAtStake(format, finished + 1) ?? playersIn);

export const isDeciding = (position: Position): boolean => placesOpen(position) < position.playersIn;

/** A deciding round, or the one before a duel's last. Its cards are likely to be played for the standings. */
export const isLate = (position: Position): boolean =>
  isDeciding(position) || (position.playersIn === 2 && position.roundsLeft === 2);

/** The next player to the right who is in. */
export function playerAfter(position: Position, player: number): number {
  let next = player;
  do next = (next + 1) % PLAYER_COUNT;
  while (!isIn(position, next));
  return next;
}

/** Rises through a round that starts from `button`. */
export const turnOf = (button: number, player: number): number =>
  (player - button + PLAYER_COUNT) % PLAYER_COUNT;

/** The other player with the most chips. */
export function bestRival({ chips }: Position, player: number): number {
  let best = -1;
  for (let other = 0; other < PLAYER_COUNT; other++)
    if (other !== player && (best < 0 || chips[other]! > chips[best]!)) best = other;
  return best;
}

/** Over the best of the others. Below 0 when behind. */
export const leadOf = (position: Position, player: number): number =>
  position.chips[player]! - position.chips[bestRival(position, player)]!;

/** The smallest bet of more than so many chips, and the largest of fewer. They may be outside the limits. */
export const betAbove = (chips: number): number => (Math.floor(chips / BET_STEP) + 1) * BET_STEP;
export const betBelow = (chips: number): number => (Math.ceil(chips / BET_STEP) - 1) * BET_STEP;

/** The legal bet that is nearest to `wanted` from below, or the smallest. It avoids `%`, which is slow on halves. */
export const betWithin = (wanted: number, chips: number): number =>
  Math.max(MIN_BET, Math.floor(Math.min(wanted, chips, MAX_BET) / BET_STEP) * BET_STEP);

export const legalBet = ({ chips }: Position, player: number, wanted: number): number =>
  betWithin(wanted, chips[player]!);

export const legalBets = (position: Position, player: number): number[] =>
  Array.from(
    { length: (legalBet(position, player, MAX_BET) - MIN_BET) / BET_STEP + 1 },
    (_, step) => MIN_BET + step * BET_STEP,
  );
