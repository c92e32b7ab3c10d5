import { describe, expect, test } from 'vitest';
import { backupText, sampleRecord } from '../../../scripts/sample-record.ts';
import { oddsFor } from '../../../src/coach/odds.ts';
import { withReviews } from '../../../src/coach/review.ts';
import { judge } from '../../../src/coach/verdict.ts';
import { createGame, inRound, legalMoves, TABLES } from '../../../src/core/engine/index.ts';
import { hint } from '../../../src/core/strategy/index.ts';
import { currentDecisions } from '../../../src/features/record/stats/decisions.ts';
import { collectMistakes, handsToLearn } from '../../../src/features/school/strategy/mistakes.ts';
import { afterCommand, startProgress } from '../../../src/model/progress.ts';
import { parseTable } from '../../../src/model/table-code.ts';
import handValues from '../../fixtures/hand-ev.json';
import { analyst, openTab, stackedTab } from '../support/headless.ts';
import { everyOpening, played } from '../support/support.ts';

const reference = (cards, upcard) =>
  handValues.tables[0].hands.find((hand) => hand.cards === cards && hand.upcard === upcard);
const valuesOn = (tab) =>
  Object.fromEntries(tab.table.aids.odds.value.values.map(({ move, chips }) => [move, chips.toFixed(2)]));
const toLearn = async ({ store }) => handsToLearn(await collectMistakes(store, analyst)).map(([key]) => key);

describe('a verdict', () => {
  test('prices a slip as the reference values do', async () => {
    const { split, stand } = reference('88', '6');
    expect(await judge(analyst, played('8S 6H 8D TC'), 'stand')).toEqual({
      cell: 'pairs 8 6',
      best: 'split',
      cost: expect.closeTo(100 * (split - stand), 1),
    });
  });

  test('prices insurance by the tens left', async () => {
    const { cost } = await judge(analyst, played('9S AH 7D 5C', '', { rules: TABLES.casino }), 'insure');
    expect(cost).toBeCloseTo(50 * (213 / 309) - 100 * (96 / 309), 9);
  });

  test('counts the double that insurance would leave no chips for', async () => {
    const oneDeck = handValues.tables.find((table) => table.rules.decks === 1);
    const rules = { ...oneDeck.rules, insurance: true };
    const insuring = async (chips) =>
      (await oddsFor(analyst, played('6S AH 5D 5C', '', { rules, chips }))).values[1].chips;
    const { double, hit } = oneDeck.hands.find(
      (hand) => ['56', '65'].includes(hand.cards) && hand.upcard === 'A',
    );
    expect((await insuring(1000)) - (await insuring(200))).toBeCloseTo(100 * (33 / 49) * (double - hit), 5);
  });

  test('finds a mistake exactly where the reference values have the hint’s move ahead', async () => {
    for (const { first, second, upcard, game } of everyOpening(TABLES.classic)) {
      const values = reference(first + second, upcard) ?? reference(second + first, upcard);
      const best = hint(game);
      for (const move of ['hit', 'stand', 'double']) {
        const isWorse = values[move] < values[best === 'split' ? 'splitCdp' : best];
        expect((await judge(analyst, game, move)).cost > 0, `${first}${second} ${upcard} ${move}`).toBe(
          isWorse,
        );
      }
    }
  });

  test('is the same from the record as at the table, deep into a shoe', async () => {
    const record = {
      progress: startProgress(createGame({ rules: parseTable('casino-1d'), seed: 'deep' })),
      rounds: [],
      shoes: [],
    };
    const live = [];
    for (let step = 0; record.rounds.length < 80; step++) {
      const { game } = record.progress;
      const moves = legalMoves(game);
      const move = moves[step % moves.length];
      if (inRound(game)) live.push(await judge(analyst, game, move));
      record.progress = afterCommand(record.progress, { move, bet: 10 }, 0);
      record.rounds.push(...record.progress.rounds);
      record.shoes.push(...record.progress.shoes);
    }
    const tab = await openTab();
    await tab.restore(backupText(record));
    expect(
      (await withReviews(tab.store, analyst, record.rounds)).flatMap(({ review }) => review.verdicts.flat()),
    ).toEqual(live);
  });
});

test('with no chips left to double, fours are hit by the hint, the odds and the coach', async () => {
  const tab = await openTab('?cards=4H,5C,4S,7D,TS,TH&bet=500');
  await tab.store.changeSettings({ odds: true, coach: true });
  await tab.play('enter hint');
  expect(valuesOn(tab)).toMatchObject({ split: '-3.18', hit: '41.81' });
  expect(tab.banner()).toMatch(/^Hit A split would leave too few chips/);
  await tab.play('split');
  expect(tab.banner()).toContain('Split costs 45.00 chips');
  await tab.play('stand stand');
  await toLearn(tab);
  await tab.start('drill', 'mistakes');
  expect(tab.banner()).toContain('chips for only 1 more bet');
  await tab.play('hit');
  expect(tab.banner()).toMatch(/^Right: Hit/);
});

test.each([
  ['?table=1d&bet=500&cards=TS,4H,2D,9C,5H,8D', 'enter hit stand'],
  ['?table=casino-1d&bet=100&cards=2H,3H,4H,5H,6H,2S,3S,4S,2D,AC,3D,9D', 'enter hit stand enter insure'],
])(
  'a move that is as good as the chart’s for the cards seen is no mistake anywhere: %s',
  async (link, moves) => {
    const tab = await openTab(link);
    await tab.store.changeSettings({ coach: true });
    await tab.play(moves);
    expect(tab.heard.join(' ')).toMatch(/the chart said .* was at least as good/);
    await tab.playRounds(inRound(tab.navigation.home.game) ? 1 : 0);
    const { habits } = await currentDecisions(tab.store, analyst);
    expect(
      [...Object.keys(habits), ...(await toLearn(tab))].filter((key) => /^hard 12 4|insur/.test(key)),
    ).toEqual([]);
  },
);

test.each([false, true])(
  'one slip goes through the coach, the record and the drill (odds: %s)',
  async (odds) => {
    const tab = await stackedTab('AS 4H 2D TC 5S 3C 9D', { settings: { odds, coach: true } });
    await tab.play('enter hit hit');
    const [, cost] = /Coach:\sStand was better, by ([\d.]+) chips/.exec(tab.banner());

    const stats = await currentDecisions(tab.store, analyst);
    expect(stats.habits).toEqual({
      'soft 18 4 hit stand': {
        cell: 'soft 18 4',
        move: 'hit',
        best: 'stand',
        times: 1,
        cost: expect.closeTo(Number(cost), 2),
      },
    });
    expect(odds ? stats.helped : stats.unaided).toEqual({ decisions: 2, mistakes: 1 });

    expect(await toLearn(tab)).toEqual(['soft 18 4 stand']);
    await tab.start('drill', 'mistakes');
    expect(tab.view().hands[0].cards).toEqual(['AS', '2D', '5S']);
    await tab.play('hit');
    expect(tab.banner()).toMatch(/^Stand, not Hit/);
    await tab.play('enter stand');
    expect(tab.banner()).toMatch(/^Right: Stand/);
    // The first press only ends the wait after a right answer.
    await tab.play('stand stand stand');
    expect([tab.table.panel.value.result, tab.buttons()]).toMatchObject([{ right: 2, asked: 3 }, ['Done']]);
    expect(await toLearn(await openTab())).toEqual([]);
  },
);

test('every mistake of a long record can be drilled, and the hint’s answer is right', async () => {
  const tab = await openTab();
  await tab.restore(
    backupText(sampleRecord(200, { tables: [TABLES.casino, parseTable('1d-rsa')], largestStake: 400 })),
  );
  const { length } = await toLearn(tab);
  expect(length).toBeGreaterThan(15);
  await tab.store.values.school.update((progress) => ({ ...progress, movesOn: false }));
  for (let asked = 0; asked < 2 * length; asked++) {
    if (asked % 20 === 0) await tab.start('drill', 'mistakes');
    await tab.play(`${hint(tab.table.activity.value.game)} enter`);
  }
  await tab.play('enter');
  expect([await toLearn(tab), tab.table.activity.value === tab.navigation.home]).toEqual([[], true]);
});

test('a move made after a hint and a reload counts as helped', async () => {
  await (await stackedTab('TS TH 9D 9C')).play('enter hint');
  const tab = await openTab();
  await tab.play('stand');
  expect(await currentDecisions(tab.store, analyst)).toMatchObject({
    helped: { decisions: 1 },
    unaided: { decisions: 0 },
  });
});

test('a slip that ends a run is coached, and one in a shoe’s last round leaves the shuffle in sight', async () => {
  const broke = await openTab('?bet=500&cards=TS,TH,9D,TC,9S');
  await broke.store.changeSettings({ coach: true });
  await broke.play('enter double');
  expect(broke.banner()).toMatch(/^Out of chips Bust −1,000. Coach:\sStand was better/);

  const tab = await openTab('?table=1d');
  await tab.store.changeSettings({ coach: true });
  while (!/Coach.* was better.*freshly shuffled/.test(tab.banner())) {
    expect(tab.save().roundsFinished).toBeLessThan(90);
    await tab.play(tab.view().phase === 'playing' ? 'hit' : 'enter');
  }
});
