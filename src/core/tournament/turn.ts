import {
  type Command,
  createTable,
  IllegalPlayError,
  inRound,
  InvalidSetupError,
  play,
  type PlayResult,
  purseOf,
  pursesOf,
  STARTING_CHIPS,
  whyNotBet,
} from '../engine/index.ts';
import { sha256Hex } from '../engine/random.ts';
import { PLAYERS, ROOMS, SEAT_OF_PLAYER } from './rooms.ts';
import { isOver, orderOf, playerToAct, standings } from './standings.ts';
import type {
  Tournament,
  TournamentEvent,
  TournamentResult,
  TournamentSetup,
  TournamentSpot,
} from './types.ts';

// One bet or move at a time, by the same commands for everyone. Nothing here knows how rivals decide.

export class TournamentOverError extends Error {
  override readonly name = 'TournamentOverError';

  constructor() {
    super('The tournament is over.');
  }
}

/** From 0 up to 1, for one purpose. It is a hash apart from the shoe's, so neither tells anything about the other. */
export const drawFromSeed = (seed: string, purpose: string): number =>
  parseInt(sha256Hex(`${purpose}\n${seed}`).slice(0, 8), 16) / 2 ** 32;

function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new InvalidSetupError(
    `${name} must be a whole number from ${least} to ${most}, not ${JSON.stringify(value)}.`,
  );
}

const MOST_ROUNDS = 100;

/** Before anyone has bet. */
export function emptyTournament(setup: TournamentSetup): Tournament {
  const { room, seed, people = 1 } = { ...setup };
  checkWhole('The room', room, 0, ROOMS.length - 1);
  checkWhole('people', people, 1, PLAYERS.length);
  const { rules, rivals, format: usual } = ROOMS[room]!;
  const format = setup.format ?? usual;
  checkWhole('format.rounds', format.rounds, 1, MOST_ROUNDS);
  if (format.cuts?.length !== 0 || (format.winners ?? 1) !== 1)
    throw new InvalidSetupError('A format must have an empty list of cuts, and one winner.');
  const game = createTable({ rules, seed, others: rivals.map(() => STARTING_CHIPS) });
  const firstButton = Math.floor(drawFromSeed(seed, 'button') * PLAYERS.length);
  return { room, seed, format, people, game, firstButton, bets: [], rounds: [] };
}

/** Takes in what the engine did in the round of `spots`, which follows the rounds of `before`. */
function afterPlay(before: Tournament, spots: TournamentSpot[], played: PlayResult): TournamentResult {
  const { game, retiredShoes } = played;
  const purses = inRound(game) ? null : pursesOf(game);
  const tournament = { ...before, game, bets: [], rounds: [...before.rounds, { spots, purses }] };
  const events: TournamentEvent[] = [...played.events];
  if (purses && isOver(tournament))
    events.push({ type: 'tournamentEnded', place: standings(tournament).place! });
  return { tournament, events, retiredShoes };
}

/** The last bet brings the deal. */
function placeBet(tournament: Tournament, player: number, chips: number): TournamentResult {
  const refusal = whyNotBet(purseOf(tournament.game, player), chips);
  if (refusal) throw new IllegalPlayError(refusal);
  const bet = { player, seat: SEAT_OF_PLAYER[player]!, bet: chips };
  const placed: TournamentEvent = { type: 'betPlaced', ...bet };
  const bets = [...tournament.bets, bet];
  if (bets.length < orderOf(tournament, tournament.rounds.length).length)
    return { tournament: { ...tournament, bets }, events: [placed], retiredShoes: [] };

  const spots = bets.map((each) => ({ ...each, moves: [] }));
  const dealt = afterPlay(tournament, spots, play(tournament.game, { move: 'deal', spots: bets }));
  return { ...dealt, events: [placed, ...dealt.events] };
}

/** The bet or move of whoever's turn it is. */
export function takeTurn(tournament: Tournament, command: Command): TournamentResult {
  const { game, rounds } = tournament;
  const { move, bet } = { ...command };
  const player = playerToAct(tournament);
  if (player === null) throw new TournamentOverError();
  if (move === 'deal') {
    if (inRound(game)) throw new IllegalPlayError('round-in-progress');
    return placeBet(tournament, player, bet!);
  }
  const played = play(game, { move });
  const spots = rounds
    .at(-1)!
    .spots.map((spot) => (spot.player === player ? { ...spot, moves: [...spot.moves, move] } : spot));
  return afterPlay({ ...tournament, rounds: rounds.slice(0, -1) }, spots, played);
}
