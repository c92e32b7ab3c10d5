import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { backupText, sampleRecord } from '../../../../scripts/sample-record.ts';
import { createGame, TABLES } from '../../../../src/core/engine/index.ts';
import { runSummary } from '../../../../src/features/record/run-summary.tsx';
import { usualRange } from '../../../../src/features/record/stats/chance.ts';
import { currentDecisions, resultParts } from '../../../../src/features/record/stats/decisions.ts';
import { expectedCounts } from '../../../../src/features/record/stats/expected.ts';
import { currentTotals } from '../../../../src/features/record/stats/totals.ts';
import { afterCommand, afterNewRun, startProgress } from '../../../../src/model/progress.ts';
import { fullTableCode } from '../../../../src/model/table-code.ts';
import { CancelledError } from '../../../../src/platform/job.ts';
import { checkShoe, revealedShoes } from '../../../../src/table/replay/shoe-check.ts';
import handValues from '../../../fixtures/hand-ev.json';
import edges from '../../../fixtures/house-edge.json';
import { analyst, inStorage, openTab } from '../../support/headless.ts';
import { backupOf } from '../../support/support.ts';

async function storeOf(text) {
  const tab = await openTab();
  await tab.restore(text);
  return tab.store;
}

const BLACKJACK = ['AS 6H KD 5C', '', 500];
const LOSS = ['TS TH 7D 9C', 'stand', 500];

test('rounds and runs are counted', async () => {
  const won = [BLACKJACK, BLACKJACK, ['TS TH QD KC', 'stand', 10], BLACKJACK, LOSS, BLACKJACK];
  expect(await currentTotals(await storeOf(backupOf(won, [LOSS, LOSS], [], [BLACKJACK])))).toMatchObject({
    rounds: 9,
    counts: { wins: 5, ties: 1, losses: 3, blackjacks: 5 },
    runsWon: 1,
    runsLost: 1,
    quickestWin: 4,
    highest: 3500,
    run: { number: 4, balance: { buckets: [[1750, 1750, 1750]] } },
  });
});

test('slips are priced whatever came of them, helped moves are kept apart, and the parts add up', async () => {
  const { split, stand } = handValues.tables[0].hands.find(
    (hand) => hand.cards === '88' && hand.upcard === '6',
  );
  const store = await storeOf(
    backupOf([
      ['8S 6H 8D TC KS', 'stand', 100],
      ['8S 6H 8D TC 5S', 'stand', 100],
      ['TS TH QD KC', 'stand', 100, [0]],
    ]),
  );
  const stats = await currentDecisions(store, analyst);
  expect(stats).toMatchObject({
    unaided: { decisions: 2, mistakes: 2 },
    helped: { decisions: 1, mistakes: 0 },
  });
  expect(stats.cells).toEqual({ 'pairs 8 6': { decisions: 2, mistakes: 2 } });
  const { edge, mistakes, luck } = resultParts(stats);
  expect(edge).toBeCloseTo(300 * edges.exact[0].totalDependent, 1);
  expect(mistakes).toBeCloseTo(-200 * (split - stand), 0);
  expect(edge + mistakes + luck).toBeCloseTo(0, 9);
});

test('cached figures read only the new rounds, stay small, and end up the same', async () => {
  const tab = await openTab();
  await tab.restore(backupText(sampleRecord(1200)));
  const both = async () => [await currentTotals(tab.store), await currentDecisions(tab.store, analyst)];
  await both();
  await tab.playRounds(3);
  const reads = vi.spyOn(tab.store.history, 'rounds');
  const figures = await both();
  expect(reads.mock.calls).toEqual(Array(2).fill([1201, 1203]));

  // The rounds hold their verdicts by now, so adding them up afresh needs no odds.
  await inStorage((database) =>
    Promise.all(['totals', 'decisions'].map((key) => database.delete('state', key))),
  );
  expect([await currentTotals(tab.store), await currentDecisions(tab.store, null)]).toEqual(figures);
  const { buckets } = figures[0].balance;
  expect(buckets.length).toBeLessThanOrEqual(240);
  expect(Math.max(...buckets.map(([, high]) => high))).toBe(
    Math.max(...(await tab.store.history.rounds(1, 1203)).map(({ chips, net }) => chips + net)),
  );
});

test('the figures of one record are not used for the next', async () => {
  await currentTotals(await storeOf(backupOf([BLACKJACK])));
  expect((await currentTotals(await storeOf(backupOf([LOSS])))).counts).toMatchObject({ wins: 0, losses: 1 });
});

test.each([
  [100, 0.5, [40, 60]],
  [10, 0.5, [2, 8]],
  [1, 0.43, [0, 1]],
  [20, 0.05, [0, 3]],
  [100_000, 0.5, [49_690, 50_310]],
])('%i tries at %d usually give %j', (rounds, chance, range) =>
  expect(usualRange(rounds, chance)).toEqual(range),
);

test('each spot is expected to go as at its own table, and a table is worked out only once', async () => {
  const [classic, casino, custom] = [0, 2, 5].map((index) => edges.simulated[index]);
  const backup = JSON.parse(backupOf([LOSS], [LOSS], [LOSS], [LOSS]));
  const played = [classic, casino, custom, custom];
  backup.rounds.forEach((round, index) => {
    round.table = fullTableCode({ ...TABLES.classic, ...played[index].rules });
  });
  const store = await storeOf(JSON.stringify(backup));
  const { spots } = await currentTotals(store);
  const sum = (name) => played.reduce((total, table) => total + table[name], 0);
  const expected = await expectedCounts(store, analyst, spots);
  expect(expected).toEqual({
    wins: expect.closeTo(sum('win'), 3),
    ties: expect.closeTo(sum('push'), 3),
    losses: expect.closeTo(sum('loss'), 3),
    blackjacks: expect.closeTo(2 * 0.04749 + 2 * 0.048265, 4),
  });
  expect(await expectedCounts(store, null, spots)).toEqual(expected);
});

test('a prediction that is cancelled while it is worked out stores nothing', async () => {
  const store = await storeOf(readFileSync('tests/fixtures/format-1/backup-long.json', 'utf8'));
  const { spots } = await currentTotals(store);
  const wanted = new AbortController();
  const job = { signal: wanted.signal, onProgress: () => wanted.abort() };
  await expect(expectedCounts(store, analyst, spots, job)).rejects.toThrow(CancelledError);
  expect(await store.history.cached('chances')).toBeUndefined();
});

describe('checking a retired shoe', () => {
  const text = readFileSync('tests/fixtures/format-1/backup-long.json', 'utf8');
  const { shoes } = JSON.parse(text);

  test('accounts for every dealt card, through mid-round shuffles too', async () => {
    const { history } = await storeOf(text);
    for (const shoe of shoes)
      expect(await checkShoe(history, shoe)).toEqual({
        fingerprintMatches: true,
        cardsCompared: shoe.dealt,
        cardsDiffering: 0,
      });
  });

  test('keeps back a shoe that ran out until the hole card is shown', () => {
    const game = createGame({ rules: TABLES.classic, seed: 'short' });
    const shoe = { ...game.shoe, cards: ['2H', '9C', '3S', 'TD'] };
    const moves = [{ move: 'deal', bet: 10 }, { move: 'hit' }, { move: 'stand' }];
    let progress = startProgress({ ...game, shoe });
    const seen = moves.map((command) => {
      progress = afterCommand(progress, command, 0);
      return [progress.game.shoe.number, revealedShoes(progress)];
    });
    expect(seen).toEqual([
      [1, 0],
      [2, 0],
      [3, 2],
    ]);
  });

  test('notices a changed order', async () => {
    const [first, second, ...rest] = shoes[0].cards.split(' ');
    const swapped = { ...shoes[0], cards: [second, first, ...rest].join(' ') };
    expect(await checkShoe((await storeOf(text)).history, swapped)).toMatchObject({
      fingerprintMatches: false,
      cardsDiffering: 2,
    });
  });

  test('reveals nothing that makes the next shoe', () => {
    const progress = startProgress(createGame({ rules: TABLES.classic, seed: 'x' }));
    const { shoes: retired, game } = afterNewRun(progress);
    for (const secret of [progress.game.shoe.nextKey, game.shoe.nextKey, game.shoe.salt])
      expect(JSON.stringify(retired)).not.toContain(secret);
  });
});

test('a run’s card has its own figures, and names only the bests that beat every earlier run', async () => {
  const tab = await openTab(`?bet=500&cards=${'TS,TH,9S,KH,'.repeat(2)}`);
  await tab.play('enter stand enter stand');
  expect(await runSummary(tab.store, analyst)).toMatchObject({
    balance: { count: 2 },
    bestRound: 0,
    accuracy: 1,
    bests: [],
  });

  await tab.play('enter');
  expect(await runSummary(tab.store, analyst)).toBeNull();
  await tab.playRounds(3);
  const rounds = await tab.store.history.rounds(3, 5);
  const [bestRound, highest] = [
    Math.max(0, ...rounds.map(({ net }) => net)),
    Math.max(...rounds.map(({ chips, net }) => chips + net)),
  ];
  const { parts, bests } = await runSummary(tab.store, analyst);
  expect(parts.edge + parts.mistakes + parts.luck).toBeCloseTo(tab.view().chips - 1000);
  expect(bests).toEqual(
    [
      ['highest', highest],
      ['bestRound', bestRound],
      ['longestRun', 3],
    ].filter(([name, figure]) => figure > (name === 'highest' ? 1000 : 0)),
  );
});
