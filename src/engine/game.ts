import type { Card } from './cards.ts';
import { IllegalPlayError, InvalidSetupError } from './errors.ts';
import { inRound, whyNot, whyNotBet } from './legal.ts';
import { sha256Hex } from './random.ts';
import { makeMove, startRound } from './round.ts';
import { checkRules, type Rules, STARTING_CHIPS } from './rules.ts';
import { allCards, shuffleShoe, stackShoe } from './shoe.ts';
import { beginStep, copyRound, replaceShoe, type Step } from './step.ts';
import { type Command, type Game, MOVES, type PlayResult } from './types.ts';

export interface GameSetup {
  rules: Rules;
  seed: string;
  chips?: number;
  /** Cards moved to the front of the first shoe. */
  stack?: readonly Card[];
}

export function createGame({ rules, seed, chips = STARTING_CHIPS, stack = [] }: GameSetup): Game {
  checkRules(rules);
  if (typeof seed !== 'string') throw new InvalidSetupError('The seed must be a string.');
  if (typeof chips !== 'number' || chips < 0 || !Number.isSafeInteger(chips * 2)) {
    throw new InvalidSetupError(`Chips must be a multiple of one half and not negative, not ${chips}.`);
  }
  const shoe = stackShoe(shuffleShoe(allCards(rules.decks), sha256Hex(seed), 1), stack);
  return { rules: { ...rules }, chips, runWon: false, shoe, round: null };
}

export function play(game: Game, { move, bet }: Command): PlayResult {
  if (!MOVES.includes(move)) throw new IllegalPlayError('unknown-move');
  const refusal = whyNot(game, move) ?? (move === 'deal' ? whyNotBet(game.chips, bet) : null);
  if (refusal !== null) throw new IllegalPlayError(refusal);

  const step = beginStep(game, move === 'deal' ? null : copyRound(game.round!));
  if (move === 'deal') startRound(step, bet!);
  else makeMove(step, step.game.round!, move);
  return step;
}

function clearTable(game: Game): Step {
  if (inRound(game)) throw new IllegalPlayError('round-in-progress');
  return beginStep(game, null);
}

/** Takes the balance to another table, which brings a new shoe. */
export function changeTable(game: Game, rules: Rules): PlayResult {
  checkRules(rules);
  const step = clearTable(game);
  step.game.rules = { ...rules };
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
