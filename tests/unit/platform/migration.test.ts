import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { shoeFingerprint, TABLES } from '../../../src/core/engine/index.ts';
import { writeCsv } from '../../../src/features/record/stats/csv.ts';
import { currentDecisions } from '../../../src/features/record/stats/decisions.ts';
import { expectedCounts } from '../../../src/features/record/stats/expected.ts';
import { currentTotals } from '../../../src/features/record/stats/totals.ts';
import { collectMistakes, handsToLearn } from '../../../src/features/school/strategy/mistakes.ts';
import { moveList } from '../../../src/model/records.ts';
import { parseTable } from '../../../src/model/table-code.ts';
import { analyst, browser, everythingStored, idle, install, openTab } from '../support/headless.ts';

const frozen = (name) => readFileSync(`tests/fixtures/format-1/${name}`, 'utf8');
const [DATABASE, DAMAGED] = ['database.json', 'database-damaged.json'].map((name) =>
  JSON.parse(frozen(name)),
);
const state = (dump) => Object.fromEntries(dump.state);
const values = (pairs) => pairs.map(([, value]) => value);

describe.each([
  ['the database', async () => ((await install(DATABASE, 1)).close(), openTab())],
  [
    'the backup',
    async () => {
      const tab = await openTab();
      await tab.restore(frozen('backup-long.json'));
      return tab;
    },
  ],
])('%s of format 1', (_, open) => {
  test('arrives with the hand in play, every round and every shoe, and needs no odds for it', async () => {
    const analyses = vi.spyOn(analyst, 'table');
    const tab = await open();
    await currentTotals(tab.store);
    expect(analyses).not.toHaveBeenCalled();
    analyses.mockRestore();

    // As that release showed it.
    expect(tab.view()).toMatchObject({
      rules: TABLES.casino,
      chips: 762.5,
      dealer: ['KC'],
      active: 0,
      hands: [
        { cards: ['KH', 'JD'], bet: 25 },
        { cards: ['TH'], bet: 25 },
      ],
    });
    expect(shoeFingerprint(tab.table.presenter.shoe.value)).toMatch(/^8f580827/);
    expect(tab.alerts()).toEqual([]);
    expect(await tab.store.history.shoes(1, 100)).toEqual(values(DATABASE.shoes));
    const rounds = await tab.store.history.rounds(1, 200);
    expect(rounds.map((round) => ({ ...round, table: parseTable(round.table) }))).toMatchObject(
      values(DATABASE.rounds).map(({ bet, moves, hinted, table, ...same }) => ({
        ...same,
        table: parseTable(table),
        others: [],
        spots: [{ player: 0, seat: 2, bet, moves, helped: hinted }],
      })),
    );
    await tab.play('stand stand');
    expect(await tab.store.history.rounds(147, 147)).toMatchObject([
      { spots: [{ moves: 'split stand stand', helped: [0] }] },
    ]);
  });

  test('exports the CSV that it did', async () => {
    vi.stubEnv('TZ', 'UTC');
    const { file } = await writeCsv((await open()).store);
    expect(Buffer.from(await file.arrayBuffer()).toString()).toBe(frozen('rounds.csv'));
    vi.unstubAllEnvs();
  });

  test('gives the statistics that it did, but for corrected verdicts', async () => {
    const { store } = await open();
    const old = state(DATABASE).summary;
    const { spots, ...totals } = await currentTotals(store);
    // Format 1 kept only these.
    const kept = 'upTo rounds counts runsWon runsLost quickestWin highest run balance'.split(' ');
    expect(totals).toMatchObject(Object.fromEntries(kept.map((name) => [name, old[name]])));
    expect(spots).toMatchObject({ played: old.rounds, pairs: 0, counts: old.counts });
    // Its other predictions were Classic's or Casino's at every table.
    expect((await expectedCounts(store, analyst, spots)).blackjacks).toBeCloseTo(old.expected.blackjacks, 9);

    const stats = await currentDecisions(store, analyst);
    expect(stats).toMatchObject({
      net: old.net,
      squaredBets: old.squaredBets,
      edgeCost: expect.closeTo(old.edgeCost, 6),
    });
    expect([stats.unaided.decisions, stats.helped.decisions]).toEqual([
      old.unaided.decisions,
      old.hinted.decisions,
    ]);
    const excused = (await store.history.rounds(1, 146)).flatMap(({ spots: [{ moves }], review }) =>
      moveList(moves).flatMap((move, index) => {
        const { cell, best, cost } = review.verdicts[0][index];
        return move !== best && cost === 0 ? [`${cell} ${move} ${best}`] : [];
      }),
    );
    expect(excused.length).toBeGreaterThan(0);
    expect(stats.unaided.mistakes + stats.helped.mistakes).toBe(
      old.unaided.slips + old.hinted.slips - excused.length,
    );
    for (const [key, habit] of Object.entries(old.habits)) {
      if (!excused.includes(key))
        expect(stats.habits[key], key).toEqual({ ...habit, cost: expect.closeTo(habit.cost, 6) });
    }
  });

  test('survives a backup in the new format', async () => {
    const tab = await open();
    await currentDecisions(tab.store, analyst);
    const [{ text }, before] = [await tab.backUp(), await everythingStored()];
    await tab.saves.erase();
    await tab.restore(text);
    expect(await everythingStored()).toMatchObject({ rounds: before.rounds, shoes: before.shoes });
  });
});

test('settings and hands to learn carry over, and old mistakes join them', async () => {
  (await install(DATABASE, 1)).close();
  const { store } = await openTab();
  const { drillDebts, ...settings } = state(DATABASE).preferences;
  expect(store.settings.current.value).toMatchObject(settings);
  expect(store.values.drills.current.value.hands).toEqual({
    'soft 20 3': { left: 2 },
    'soft 19 2': { left: 2 },
  });
  const keys = handsToLearn(await collectMistakes(store, analyst)).map(([key]) => key);
  expect(keys).toEqual(expect.arrayContaining(Object.keys(drillDebts)));
  expect(keys.length).toBeGreaterThan(15);
});

test('a damaged database keeps all that can be read, and the rest as it was found', async () => {
  (await install(DAMAGED, 1)).close();
  const tab = await openTab();
  expect(tab.alerts()).toEqual([expect.stringContaining('Your save was damaged')]);
  expect([tab.view().chips, tab.view().rules, tab.save().roundsFinished]).toEqual([
    812.5,
    TABLES.casino,
    146,
  ]);
  expect(tab.store.settings.current.value).toMatchObject({ volume: 0.8, speed: 'fast' });

  const { text } = await tab.backUp();
  // Shoe 2, and the one that was in the damaged save.
  expect(tab.outcome()).toContain('lacks 2 rounds and 2 shoes');
  const [rounds, shoes] = [new Map(DAMAGED.rounds), new Map(DAMAGED.shoes)];
  const asFound = [
    { save: values(DAMAGED.setAside)[0].save },
    { save: state(DAMAGED).save },
    ...[rounds.get(58), rounds.get(70), shoes.get(2)].map((entry) => ({ entry })),
  ];
  expect(JSON.parse(text).setAside).toMatchObject(asFound);
  await tab.restore(text);
  expect(await tab.store.setAside.all()).toMatchObject(asFound);
  expect(await currentTotals(tab.store)).toMatchObject({ upTo: 146, rounds: 144 });
});

test('a migration that fails halfway changes nothing, says so, and works the next time', async () => {
  (await install(DATABASE, 1)).close();
  // The rounds are written by now, and the settings not yet.
  const tab = await openTab('', { watcher: { onProgress: () => (browser.isFull = true) } });
  expect(tab.alerts()).toEqual([expect.stringContaining('could not be updated')]);
  browser.isFull = false;
  await tab.playRounds(1);
  expect(await everythingStored()).toEqual(DATABASE);
  expect((await openTab()).view().chips).toBe(762.5);
});

test('a tab of the old version is asked to let go, and the new one says what it waits for', async () => {
  const old = await install(DATABASE, 1);
  const heard = [];
  old.addEventListener('versionchange', ({ newVersion }) => heard.push(newVersion));
  const opening = openTab('', {
    watcher: { onProgress: (share) => heard.push(share), onBlocked: () => heard.push('blocked') },
  });
  await expect.poll(() => heard).toEqual([3, 'blocked']);
  old.close();
  expect((await opening).view().chips).toBe(762.5);
  await idle();
  expect(heard).toEqual([3, 'blocked', 1]);
});
