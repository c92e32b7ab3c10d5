import { backupText } from '../../../scripts/sample-record.ts';
import { createGame, inRound, TABLES } from '../../../src/core/engine/index.ts';
import { hint } from '../../../src/core/strategy/index.ts';
import { trophies as school } from '../../../src/features/school/trophies.ts';
import { trophies as tournaments } from '../../../src/features/tournament/trophies.ts';
import { Cabinet } from '../../../src/features/trophies/cabinet.ts';
import { afterCommand, afterHelp, startProgress } from '../../../src/model/progress.ts';

const newCabinet = (services) =>
  new Cabinet(
    services,
    async () => [tournaments, school],
    async () => {},
  );

/** One for each tab, as in the game. */
export const cabinetIn = (tab) => (tab.cabinet ??= newCabinet(tab));

async function reading(cabinet) {
  await cabinet.catchUp();
  const earned = [...(cabinet.earned.value ?? [])];
  return Object.fromEntries(earned.map(([trophy, { entry, round }]) => [trophy, { entry, round }]));
}

/** Where each trophy was earned. */
export const earnedIn = (tab) => reading(cabinetIn(tab));

/** The same, from the first round on and without the cache. */
export function earnedAfresh({ store, analyst }) {
  const history = Object.assign(Object.create(store.history), {
    cached: async () => {},
    cache: async () => {},
  });
  return reading(newCabinet({ store: Object.assign(Object.create(store), { history }), analyst }));
}

/**
 * Rounds at Classic, played by the hint until there have been so many `decisions`. Those numbered in `helped` have
 * help. At the first double from `slipFrom` on, it stands. None is judged.
 */
export function playedByTheBook(decisions, { helped = [], slipFrom = Infinity, stack = [] } = {}) {
  const game = createGame({ rules: TABLES.classic, seed: 'by the book', stack });
  const record = { progress: startProgress(game), rounds: [], shoes: [], roundOf: [], slip: 0 };
  const apply = ({ game: next, save, rounds, shoes }) => {
    record.progress = { game: next, save };
    record.rounds.push(...rounds);
    record.shoes.push(...shoes);
  };
  while (record.roundOf.length < decisions) {
    apply(afterCommand(record.progress, { move: 'deal', bet: 10 }, record.rounds.length));
    while (inRound(record.progress.game)) {
      const number = record.roundOf.push(record.rounds.length + 1);
      if (helped.includes(number)) apply(afterHelp(record.progress));
      const move = hint(record.progress.game);
      if (!record.slip && number >= slipFrom && move === 'double') record.slip = number;
      apply(
        afterCommand(
          record.progress,
          { move: record.slip === number ? 'stand' : move },
          record.rounds.length,
        ),
      );
    }
  }
  return record;
}

export const backupWith = (record, more = {}) =>
  JSON.stringify({ ...JSON.parse(backupText(record)), ...more });

/** A new game whose first three rounds are blackjacks on one spot, the first with the ace and jack of spades. */
export const THREE_BLACKJACKS = playedByTheBook(0, {
  stack: 'AS 9H JS 8D AH 9C KD 8C AD 9S QD 8S'.split(' '),
});
