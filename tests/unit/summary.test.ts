import { expect, test } from 'vitest';
import { readerOf, sampleRecord } from '../../scripts/sample-record.ts';
import { TABLES } from '../../src/engine/index.ts';
import { chancesAt, usualRange } from '../../src/record/chance.ts';
import { summarise } from '../../src/record/summarise.ts';
import { resultParts } from '../../src/record/summary.ts';
import { analyseTable, finish } from '../../src/strategy/odds/index.ts';
import handValues from '../fixtures/hand-ev.json';
import edges from '../fixtures/house-edge.json';
import { recordsOf } from './support.ts';

const analysis = finish(analyseTable(TABLES.classic));

function summariser(rounds) {
  let cache;
  const read = [];
  const ledger = {
    rounds: (from, to) => (read.push([from, to]), readerOf({ rounds }).rounds(from, to)),
    cachedSummary: async () => structuredClone(cache),
    cacheSummary: async (summary) => void (cache = structuredClone(summary)),
  };
  return { read, upTo: (last) => summarise(ledger, last, async () => analysis) };
}

const BLACKJACK = ['AS 6H KD 5C', '', 500];
const LOSS = ['TS TH 7D 9C', 'stand', 500];

test('rounds and runs are counted', async () => {
  const rounds = [
    ...recordsOf([BLACKJACK, BLACKJACK, ['TS TH QD KC', 'stand', 10], BLACKJACK, LOSS, BLACKJACK]),
    ...recordsOf([LOSS, LOSS], { run: 2, first: 7 }),
    ...recordsOf([BLACKJACK], { run: 4, first: 9 }),
  ];
  expect(await summariser(rounds).upTo(9)).toMatchObject({
    rounds: 9,
    counts: { wins: 5, ties: 1, losses: 3, blackjacks: 5 },
    runsWon: 1,
    runsLost: 1,
    quickestWin: 4,
    highest: 3500,
    net: 2250,
    run: { number: 4, balance: { buckets: [[1750, 1750, 1750]] } },
  });
});

test('slips are priced whatever came of them, hinted moves are kept apart, and the parts add up', async () => {
  const { split, stand } = handValues.tables[0].hands.find(
    (hand) => hand.cards === '88' && hand.upcard === '6',
  );
  const rounds = recordsOf([
    ['8S 6H 8D TC KS', 'stand', 100],
    ['8S 6H 8D TC 5S', 'stand', 100],
    ['TS TH QD KC', 'stand', 100, [0]],
  ]);
  const summary = await summariser(rounds).upTo(3);
  expect(summary).toMatchObject({ unaided: { decisions: 2, slips: 2 }, hinted: { decisions: 1, slips: 0 } });
  expect(summary.cells).toEqual({ 'pairs 8 6': { decisions: 2, slips: 2 } });
  const { edge, mistakes, luck } = resultParts(summary);
  expect(edge).toBeCloseTo(300 * edges.exact[0].totalDependent, 1);
  expect(mistakes).toBeCloseTo(-200 * (split - stand), 0);
  expect(edge + mistakes + luck).toBeCloseTo(0, 9);
});

test('a cached summary reads only the new rounds, stays small, and ends up the same', async () => {
  const { rounds } = sampleRecord(3000);
  const stepwise = summariser(rounds);
  await stepwise.upTo(2990);
  const summary = await stepwise.upTo(3000);
  expect(stepwise.read.at(-1)).toEqual([2991, 3000]);
  expect(summary).toEqual(await summariser(rounds).upTo(3000));
  expect(summary.balance.buckets.length).toBeLessThanOrEqual(240);
  expect(Math.max(...summary.balance.buckets.map(([, high]) => high))).toBe(
    Math.max(...rounds.map(({ chips, net }) => chips + net)),
  );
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

test.each(['classic', 'casino'])('the chances at %s are the reference simulation’s', (name) => {
  const { win, push, loss } = edges.simulated.find((each) => each.name === name && each.cutCard === 234);
  expect(chancesAt(TABLES[name])).toEqual({
    wins: win,
    ties: push,
    losses: loss,
    blackjacks: expect.closeTo(0.04749, 5),
  });
});
