import {
  createTable,
  InvalidSetupError,
  MIN_BET,
  mostSpots,
  STARTING_CHIPS,
  whyNotBet,
} from '../engine/index.ts';
import { sha256Hex } from '../engine/random.ts';
import { type Format, PLAYERS, ROOMS, SKILLS } from './rooms.ts';
import { FIGURES } from './styles.ts';
import type { Start, Tournament, TournamentSetup } from './types.ts';

/** From 0 up to 1, for one purpose. It is a hash apart from the shoe's, so neither tells anything about the other. */
export const drawFromSeed = (seed: string, purpose: string): number =>
  parseInt(sha256Hex(`${purpose}\n${seed}`).slice(0, 8), 16) / 2 ** 32;

const MOST_ROUNDS = 100;

function check(isRight: boolean, fault: string): void {
  if (!isRight) throw new InvalidSetupError(fault);
}

function checkWhole(name: string, value: number, least: number, most: number): void {
  check(
    Number.isInteger(value) && value >= least && value <= most,
    `${name} must be a whole number from ${least} to ${most}, not ${JSON.stringify(value)}.`,
  );
}

function checkFormat({ rounds, cuts, winners = 1 }: Format): void {
  checkWhole('format.rounds', rounds, 1, MOST_ROUNDS);
  checkWhole('format.winners', winners, 1, PLAYERS.length - 1);
  const mostCuts = Math.min(PLAYERS.length - winners, rounds - 1);
  check(
    Array.isArray(cuts) && cuts.length <= mostCuts,
    `format.cuts must be a list of at most ${mostCuts} rounds, not ${JSON.stringify(cuts)}.`,
  );
  cuts.forEach((cut, index) =>
    checkWhole(`format.cuts[${index}]`, cut, (cuts[index - 1] ?? 0) + 1, rounds - cuts.length + index),
  );
}

const isByPlayer = (list: unknown): boolean => Array.isArray(list) && list.length <= PLAYERS.length;

function checkStart({ round, chips, button, bets = [] }: Start, { rounds, winners = 1 }: Format): void {
  checkWhole('from.round', round, 1, rounds);
  checkWhole('from.button', button, 0, PLAYERS.length - 1);
  check(isByPlayer(chips) && isByPlayer(bets), 'from.chips and from.bets must be lists by player.');
  check(
    chips.filter((purse) => purse >= MIN_BET).length > winners,
    `from.chips must give at least ${winners + 1} players ${MIN_BET} chips or more.`,
  );
  bets.forEach((bet, player) => {
    const purse = chips[player] ?? 0;
    const refusal = bet === null || (bet === 0 && purse < MIN_BET) ? null : whyNotBet(purse, bet);
    check(!refusal, `from.bets[${player}] can’t be ${JSON.stringify(bet)} with ${purse} chips: ${refusal}.`);
  });
}

type LineUp = Pick<Tournament, 'rivals' | 'skills'>;

/** What the setup leaves out is the room's, less those whose seats people have taken. */
export const lineUpOf = ({ room, people = 1, rivals, skills }: Omit<TournamentSetup, 'seed'>): LineUp => ({
  rivals: rivals ?? ROOMS[room]!.rivals.slice(people - 1),
  skills: skills ?? ROOMS[room]!.skills.slice(people - 1),
});

function checkLineUp({ rivals, skills }: LineUp, count: number): void {
  const isListOf = (list: unknown, allowed: readonly unknown[]): boolean =>
    Array.isArray(list) && list.length === count && list.every((each) => allowed.includes(each));
  check(
    isListOf(rivals, FIGURES) && new Set(rivals).size === count,
    `rivals must be ${count} different court cards, not ${JSON.stringify(rivals)}.`,
  );
  check(
    isListOf(skills, SKILLS),
    `skills must be ${count} of ${SKILLS.join(', ')}, not ${JSON.stringify(skills)}.`,
  );
}

/** Before anyone has bet. */
export function emptyTournament(setup: TournamentSetup): Tournament {
  const { room, seed, people = 1, from } = { ...setup };
  checkWhole('The room', room, 0, ROOMS.length - 1);
  checkWhole('people', people, 1, PLAYERS.length);
  const [rules, format] = [setup.rules ?? ROOMS[room]!.rules, setup.format ?? ROOMS[room]!.format];
  checkFormat(format);
  const lineUp = lineUpOf(setup);
  checkLineUp(lineUp, PLAYERS.length - people);
  if (from) checkStart(from, format);
  const purses = PLAYERS.map((player) => (from ? (from.chips[player] ?? 0) : STARTING_CHIPS));
  const game = createTable({ rules, seed, chips: purses[0], others: purses.slice(1), stack: from?.stack });
  check(mostSpots(game.rules) >= PLAYERS.length, 'With one deck, rules.maxHands must be 2.');
  const firstButton = from?.button ?? Math.floor(drawFromSeed(seed, 'button') * PLAYERS.length);
  const rounds = Array.from({ length: (from?.round ?? 1) - 1 }, () => ({ spots: [], purses }));
  return {
    room,
    seed,
    format,
    people,
    ...lineUp,
    ...(setup.playsOut && { playsOut: true }),
    game,
    firstButton,
    ...(from && { firstChips: purses }),
    bets: [],
    rounds,
  };
}
