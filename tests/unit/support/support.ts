import fc from 'fast-check';
import { backupText } from '../../../scripts/sample-record.ts';
import {
  createGame,
  largestBet,
  legalMoves,
  play,
  RULE_OPTIONS,
  TABLES,
} from '../../../src/core/engine/index.ts';
import { startProgress } from '../../../src/model/progress.ts';
import { outcomeOf } from '../../../src/model/replay.ts';

export const words = (text) => text.split(' ').filter(Boolean);

/** The game with `cards` on top of the shoe, dealt and played through `moves`, and all the events on the way. */
export function playedWithEvents(
  cards,
  moves = '',
  { rules = {}, chips = 1000, bet = 100, spots, others } = {},
) {
  const start = createGame({
    rules: { ...TABLES.classic, ...rules },
    seed: 'test',
    chips,
    others,
    stack: words(cards),
  });
  const results = [play(start, spots ? { move: 'deal', spots } : { move: 'deal', bet })];
  for (const move of words(moves)) results.push(play(results.at(-1).game, { move }));
  return { game: results.at(-1).game, events: results.flatMap(({ events }) => events) };
}

export const played = (cards, moves, setup) => playedWithEvents(cards, moves, setup).game;

export const eventsOf = ({ events }, type) => events.filter((event) => event.type === type);

/** Spots from words of the form `player:bet`. */
export const spotsOf = (text) =>
  words(text).map((word) => {
    const [player, bet] = word.split(':').map(Number);
    return { player, bet };
  });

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

/** Every two-card hand against every upcard, at its first decision. */
export function* everyOpening(rules, setup = {}) {
  const ranks = words('2 3 4 5 6 7 8 9 T A');
  for (const [index, first] of ranks.entries()) {
    for (const second of ranks.slice(index)) {
      for (const upcard of first + second === 'TA' ? [] : ranks) {
        const dealt = played(`${first}S ${upcard}H ${second}D 7C`, '', { rules, ...setup });
        const game = dealt.round.phase === 'insurance' ? play(dealt, { move: 'decline' }).game : dealt;
        yield { first, second, upcard, game };
      }
    }
  }
}

function pathsIn(value, path = []) {
  const inner = value && typeof value === 'object' ? Object.keys(value) : [];
  return inner.flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

/** Copies of `data` with one field, at any depth, removed or overwritten. */
export const damaged = (data) =>
  fc
    .tuple(fc.constantFrom(...pathsIn(data)), fc.oneof(fc.constant(undefined), fc.jsonValue(), fc.nat(400)))
    .map(([path, value]) => {
      const copy = structuredClone(data);
      path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
      return copy;
    });

/** A backup of runs at Classic, each a list of rounds given as [cards, moves, bet, helped]. */
export function backupOf(...runs) {
  const rounds = [];
  let chips;
  runs.forEach((run, index) => {
    chips = 1000;
    for (const [cards, moves, bet, helped = []] of run) {
      const outcome = outcomeOf(played(cards, moves, { chips, bet }).round, [
        { player: 0, seat: 2, bet, moves, helped },
      ]);
      const where = {
        number: rounds.length + 1,
        run: index + 1,
        time: 1e12,
        table: 'classic',
        shoe: 1,
        position: 0,
      };
      rounds.push({ ...where, chips, others: [], cards, ...outcome, review: null });
      chips += outcome.net;
    }
  });
  const { save } = startProgress(createGame({ rules: TABLES.classic, seed: 'end', chips }));
  const progress = { save: { ...save, run: runs.length, roundsFinished: rounds.length } };
  return backupText({ progress, rounds, shoes: [] });
}
