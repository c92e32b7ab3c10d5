import fc from 'fast-check';
import { createGame, largestBet, legalMoves, play, RULE_OPTIONS, TABLES } from '../../src/engine/index.ts';

export const words = (text) => text.split(' ').filter(Boolean);

/** A game with `cards` on top of the shoe, dealt and played through `moves`. */
export function played(cards, moves = '', { rules = {}, chips = 1000, bet = 100 } = {}) {
  const start = createGame({
    rules: { ...TABLES.classic, ...rules },
    seed: 'test',
    chips,
    stack: words(cards),
  });
  let result = play(start, { move: 'deal', bet });
  for (const move of words(moves)) result = play(result.game, { move });
  return result.game;
}

export const anyRules = fc.record(
  Object.fromEntries(
    Object.entries(RULE_OPTIONS).map(([name, options]) => [name, fc.constantFrom(...options)]),
  ),
  { noNullPrototype: true },
);

export const anyChoices = fc.array(fc.nat(1000), { minLength: 60, maxLength: 200 });

/** A legal command picked by a number, leaning to splits so that they are met often. */
export function commandFor(game, choice) {
  const moves = legalMoves(game);
  if (moves.length === 0) return null;
  const move = moves.includes('split') && choice % 4 ? 'split' : moves[choice % moves.length];
  return move === 'deal' ? { move, bet: Math.min(10 + 5 * (choice % 20), largestBet(game.chips)) } : { move };
}

export const seeded = (numRuns) => ({ seed: 17, numRuns });

export const sorted = (cards) => cards.toSorted((a, b) => (a < b ? -1 : 1)).join();
