import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { RULE_NAMES, RULE_OPTIONS, type Rules } from '../../src/core/engine/index.ts';
import type { RoundRecord, Save } from '../../src/model/records.ts';
import { parseTable, tableCode } from '../../src/model/table-code.ts';
import { type SampleRecord, sampleRecord } from '../sample-record.ts';
import { button, withGame } from './browser.ts';
import { type Figure, millisecondsFor } from './figures.ts';
import { restore, startUp, turnTo } from './record.ts';

const SAMPLE_ROUNDS = 10_000;
const MIGRATED_ROUNDS = 100_000;
/** About 200 MB as a backup. */
const LARGE_ROUNDS = 530_000;

const shortCode = (table: string): string => tableCode(parseTable(table));

function round1({ spots, dealer: _dealer, review: _review, others: _others, ...same }: RoundRecord): object {
  const { bet, moves, helped } = spots[0]!;
  return { ...same, table: shortCode(same.table), bet, moves, hinted: helped };
}

function save1({ lastBets, round, others: _others, highest: _highest, ...same }: Save): object {
  const spot = round?.spots[0];
  const played = spot ? { bet: spot.bet, moves: spot.moves, hinted: spot.helped } : null;
  return { ...same, version: 1, table: shortCode(same.table), lastBet: lastBets[0]!.bet, round: played };
}

/** Writes a database straight to disk, with the sample's rounds over and over. */
async function seed(
  page: Page,
  url: string,
  version: 1 | 2,
  sample: SampleRecord,
  count: number,
): Promise<void> {
  const save = { ...sample.progress.save, roundsFinished: count };
  const stored = {
    version,
    count,
    shoes: sample.shoes,
    rounds: version === 1 ? sample.rounds.map(round1) : sample.rounds,
    state: { save: version === 1 ? save1(save) : save, revision: 'seeded' },
  };
  await page.goto(`${url}icons/icon.svg`);
  await page.evaluate(`(async ({ version, count, shoes, rounds, state }) => {
    const opening = indexedDB.open('soft-seventeen', version);
    opening.onupgradeneeded = () => ['state', 'rounds', 'shoes', 'setAside'].forEach((name) =>
      opening.result.createObjectStore(name, { autoIncrement: name === 'setAside' }));
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const put = (name, pairs) => new Promise((resolve) => {
      const tx = opening.result.transaction(name, 'readwrite');
      for (const [key, value] of pairs) tx.objectStore(name).put(value, key);
      tx.oncomplete = resolve;
    });
    await put('state', Object.entries(state));
    await put('shoes', shoes.map((shoe) => [shoe.number, shoe]));
    for (let done = 0; done < count; done += rounds.length)
      await put('rounds', rounds.map((round) => [done + round.number, { ...round, number: done + round.number }]));
    opening.result.close();
  })(JSON.parse(${JSON.stringify(JSON.stringify(stored))}))`);
}

const migration = (sample: SampleRecord): Promise<Figure[]> =>
  withGame({}, async (page, url) => {
    await page.goto(`${url}?slot=empty`);
    await button(page, 'Play').click();
    const empty = await startUp(page);
    await seed(page, url, 1, sample, MIGRATED_ROUNDS);
    const migrating = await millisecondsFor(() => page.goto(url).then(() => button(page, 'Play').click()));
    return [
      { measure: 'Migrating 100,000 rounds from format 1', value: migrating, unit: 'ms' },
      { measure: 'Start-up with no rounds, median', value: empty, unit: 'ms' },
      { measure: 'Start-up after the migration, median', value: await startUp(page), unit: 'ms' },
    ];
  });

/** The rules that `index` names, counting through every combination. */
function tableNumber(index: number): Rules {
  let rest = index;
  const options = RULE_NAMES.map((name) => {
    const { length } = RULE_OPTIONS[name];
    const option = RULE_OPTIONS[name][rest % length];
    rest = Math.floor(rest / length);
    return [name, option];
  });
  return Object.fromEntries(options) as Rules;
}

const manyTables = (): Promise<Figure[]> =>
  withGame({}, async (page, url) => {
    await page.goto(url);
    await button(page, 'Play').click();
    await button(page, 'Record').click();
    const at = (count: number): SampleRecord =>
      sampleRecord(2000, { tables: Array.from({ length: count }, (_, index) => tableNumber(index)) });
    const [one, many] = [at(1), at(200)];
    await restore(page, one);
    const [atOne, atMany] = [await restore(page, one), await restore(page, many)];
    return [
      { measure: 'Restoring 2,000 rounds played at one table', value: atOne, unit: 'ms' },
      { measure: 'At 200 tables, as a multiple of that', value: atMany / atOne, unit: '', limit: 2 },
    ];
  });

/** In MB, the pages that no file backs, with those that processes share counted once. */
function memoryOf(processes: number[]): number {
  const ownKilobytes = (id: number): number =>
    [...readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').matchAll(/^Pss_(?:Anon|Shmem):\s+(\d+)/gm)].reduce(
      (sum, [, size]) => sum + Number(size),
      0,
    );
  return processes.reduce((sum, id) => sum + ownKilobytes(id), 0) / 1000;
}

const largeBackup = (sample: SampleRecord): Promise<Figure[]> =>
  withGame(
    {},
    async (page, url) => {
      await page.goto(url);
      await button(page, 'Play').click();
      await button(page, 'Record').click();
      await turnTo(page, 'Saves');
      await page.waitForTimeout(3000);
      const devtools = await page.context().browser()!.newBrowserCDPSession();
      const processes = (await devtools.send('SystemInfo.getProcessInfo')).processInfo.map(({ id }) => id);
      const before = memoryOf(processes);
      let peak = before;
      const watching = setInterval(() => (peak = Math.max(peak, memoryOf(processes))), 200);
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);
      const path = await download.path();
      clearInterval(watching);
      return [
        { measure: 'A backup of 530,000 rounds', value: readFileSync(path).length / 1e6, unit: 'MB' },
        { measure: 'The browser’s memory before making it', value: before, unit: 'MB' },
        { measure: 'What making it adds, at the peak', value: peak - before, unit: 'MB', limit: 500 },
      ];
    },
    (page, url) => seed(page, url, 2, sample, LARGE_ROUNDS),
  );

export async function benchStorage(): Promise<Figure[]> {
  const sample = sampleRecord(SAMPLE_ROUNDS);
  const memory = process.platform === 'linux' ? await largeBackup(sample) : [];
  return [...(await migration(sample)), ...(await manyTables()), ...memory];
}
