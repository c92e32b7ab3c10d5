import type { Card } from './cards.ts';
import { IllegalPlayError, InvalidSetupError } from './errors.ts';
import { inRound, whyNot, whyNotSpots } from './legal.ts';
import { PERSON } from './purses.ts';
import { sha256Hex } from './random.ts';
import { makeMove, startRound } from './round.ts';
import { checkRules, type GivenRules, STARTING_CHIPS } from './rules.ts';
import { judgeRun } from './run.ts';
import { allCards, shuffleShoe, stackShoe } from './shoe.ts';
import { beginStep, copyRound, replaceShoe, type Step } from './step.ts';
import { type Command, type Game, MOVES, type PlayResult } from './types.ts';

export interface GameSetup {
  rules: GivenRules;
  seed: string;
  chips?: number;
  /** The purses of players 1, 2, ... */
  others?: readonly number[];
  /** Cards moved to the front of the first shoe. */
  stack?: readonly Card[];
}

/** A game that is no run, and so has no goal. */
export function createTable({
  rules: given,
  seed,
  chips = STARTING_CHIPS,
  others = [],
  stack = [],
}: GameSetup): Game {
  const rules = checkRules(given);
  if (typeof seed !== 'string') throw new InvalidSetupError('The seed must be a string.');
  if (!Array.isArray(others)) throw new InvalidSetupError('others must be a list of purses.');
  for (const purse of [chips, ...others]) {
    if (typeof purse !== 'number' || purse < 0 || !Number.isSafeInteger(purse * 2))
      throw new InvalidSetupError(`Chips must be a multiple of one half and not negative, not ${purse}.`);
  }
  const shoe = stackShoe(shuffleShoe(allCards(rules.decks), sha256Hex(seed), 1), stack);
  return { rules, chips, others: [...others], runWon: null, shoe, round: null };
}

export const createGame = (setup: GameSetup): Game => ({ ...createTable(setup), runWon: false });

export function play(game: Game, { move, bet, spots }: Command): PlayResult {
  if (!MOVES.includes(move)) throw new IllegalPlayError('unknown-move');
  const bets = move === 'deal' ? (spots ?? [{ player: PERSON, bet: bet! }]) : null;
  const refusal = whyNot(game, move) ?? (bets && whyNotSpots(game, bets));
  if (refusal !== null) throw new IllegalPlayError(refusal);

  const step = beginStep(game, move === 'deal' ? null : copyRound(game.round!));
  if (move === 'deal') startRound(step, bets!);
  else makeMove(step, step.game.round!, move);
  if (!inRound(step.game)) judgeRun(step);
  return step;
}

function clearTable(game: Game): Step {
  if (inRound(game)) throw new IllegalPlayError('round-in-progress');
  return beginStep(game, null);
}

/** Takes the balance to another table, which brings a new shoe. */
export function changeTable(game: Game, given: GivenRules): PlayResult {
  const rules = checkRules(given);
  const step = clearTable(game);
  step.game.rules = rules;
  step.events.push({ type: 'tableChanged', rules: step.game.rules });
  replaceShoe(step);
  return step;
}

/** Starts afresh from 1,000 chips and a new shoe. */
export function newRun(game: Game): PlayResult {
  const step = clearTable(game);
  step.game.chips = STARTING_CHIPS;
  step.game.runWon = false;
  step.events.push({ type: 'runStarted', chips: STARTING_CHIPS });
  replaceShoe(step);
  return step;
}
