import { readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { backupText, sampleRecord } from '../../../scripts/sample-record.ts';
import { TABLES, tableView } from '../../../src/core/engine/index.ts';
import { writeCsv } from '../../../src/features/record/stats/csv.ts';
import { MessageError } from '../../../src/text/message.ts';
import { t } from '../../../src/text/translate.ts';
import { readBackup } from '../support/headless.ts';
import { everythingStored, openTab, wrongMove } from '../support/headless.ts';
import { backupOf, damaged, seeded } from '../support/support.ts';

const FORMAT_1 = readFileSync('tests/fixtures/format-1/backup-short.json', 'utf8');
const FORMAT_3 = backupText(sampleRecord(60, { tables: [TABLES.casino, TABLES.classic], largestStake: 15 }));
const read = (text) => readBackup(new Blob([text]));
const refusal = (file) => readBackup(file).catch((error) => t(error.sentences));

test('the short sample of format 1 opens in mid-split', async () => {
  const backup = await read(FORMAT_1);
  expect([backup.rounds.length, backup.shoes]).toEqual([60, JSON.parse(FORMAT_1).shoes]);
  expect(tableView(backup.progress.game)).toMatchObject({
    chips: 925,
    dealer: ['TH'],
    hands: [
      { cards: ['QS', '9D'], bet: 25 },
      { cards: ['QH'], bet: 25 },
    ],
  });
});

describe.each([
  [1, FORMAT_1],
  [3, FORMAT_3],
])('a backup of format %i', (_, text) => {
  const sample = JSON.parse(text);
  const edited = (edit) => {
    const copy = structuredClone(sample);
    edit(copy);
    return JSON.stringify(copy);
  };

  test.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['CRLF and tabs', JSON.stringify(sample, null, '\t').replaceAll('\n', '\r\n')],
    ['keys in another order', JSON.stringify(Object.fromEntries(Object.entries(sample).reverse()))],
  ])('re-saved with %s reads the same', async (_, saved) =>
    expect(await read(saved)).toEqual(await read(text)),
  );

  test.each([
    ['is empty', ''],
    ['not a Soft Seventeen backup', 'Round,Run\r\n1,1'],
    ['not a Soft Seventeen backup', '{"name":"other"}'],
    ['cut off', text.slice(0, 5000)],
    ['newer version', edited((file) => (file.version = 4))],
    ['should hold 60 rounds, but holds 59', edited((file) => file.rounds.splice(7, 1))],
    ['Round 8 of this backup is damaged. Its result', edited((file) => (file.rounds[7].net += 5))],
    ['Round 8 of this backup is damaged. Its cards', edited((file) => (file.rounds[7].cards += ' 2S'))],
    ['Round 8 of this backup is damaged. Its balance', edited((file) => (file.rounds[7].chips += 5))],
    ['Round 8 of this backup is damaged. Its “table”', edited((file) => (file.rounds[7].table = '=1+1'))],
    [
      'Round 8 of this backup is damaged. It is repeated',
      edited((file) => (file.rounds[7] = file.rounds[6])),
    ],
    ['Shoe 1 of this backup is damaged', edited((file) => (file.shoes[0].salt = '0'.repeat(32)))],
    ['The game in this backup is damaged. Its balance', edited((file) => (file.save.chips += 1000))],
  ])('is refused with: %s', async (cause, saved) =>
    expect(await refusal(new Blob([saved]))).toContain(cause),
  );

  test('with any one field damaged is refused with a message, or read with the same balances', async () => {
    const balances = (rounds) => rounds.map(({ chips, net }) => chips + net);
    await fc.assert(
      fc.asyncProperty(damaged(sample), async (data) => {
        const result = await read(JSON.stringify(data)).catch((error) => error);
        if (result instanceof Error) expect(result).toBeInstanceOf(MessageError);
        else expect(balances(result.rounds)).toEqual(balances(sample.rounds));
      }),
      seeded(300),
    );
  });
});

test('a file over the limit is refused without being read', async () => {
  expect(await refusal({ size: 500_000_001 })).toContain('at most 500 MB');
});

test('a backup carries settings and hands to learn to another browser, but not the age notice', async () => {
  const [tab, other] = [await openTab(), await openTab('?slot=other')];
  await tab.restore(backupText(sampleRecord(2500)));
  await tab.store.changeSettings({ ageAccepted: true, speed: 'fast', customTable: '2d' });
  await tab.start('drill', 'pairs');
  await tab.play(wrongMove(tab));
  const { name, text } = await tab.backUp();
  expect(name).toMatch(/^soft-seventeen-backup-\d{4}-\d\d-\d\d\.json$/);

  await other.restore(text);
  const { store } = await openTab('?slot=other');
  expect(store.settings.current.value).toMatchObject({
    ageAccepted: false,
    speed: 'fast',
    customTable: '2d',
  });
  expect(Object.keys(store.values.drills.current.value.hands)).toEqual([expect.stringMatching(/^pairs/)]);
  expect(await store.history.rounds(1, 2500)).toEqual(sampleRecord(2500).rounds);

  await other.restore(FORMAT_1);
  expect(other.store.settings.current.value.speed).toBe('fast');
});

test('a restore that is cancelled halfway changes nothing', async () => {
  const tab = await openTab();
  await tab.restore(FORMAT_3);
  await tab.saves.askToRestore(new Blob([backupText(sampleRecord(2500))]));
  const [stored, view] = [await everythingStored(), tab.view()];
  tab.saves.progress.subscribe((progress) => progress?.share > 0.3 && tab.saves.cancel());
  await tab.saves.restore(tab.saves.question.value.backup);
  expect([tab.outcome(), tab.view()]).toEqual(['Cancelled. Nothing was changed.', view]);
  expect(await everythingStored()).toEqual(stored);
});

test('the CSV has a row a round, with cells that a spreadsheet leaves alone', async () => {
  const tab = await openTab();
  await tab.restore(
    backupOf([
      ['8S 9H 8D TC 5S KH AD', 'split hit stand', 15],
      ['AS 6H KD 5C', '', 15],
    ]),
  );
  const text = Buffer.from(await (await writeCsv(tab.store)).file.arrayBuffer()).toString();
  expect(text).toMatch(/^\uFEFFRound,.*\r\n.*\r\n.*\r\n$/);
  expect([...csvParse(text.slice(1))]).toMatchObject([
    {
      Round: '1',
      'Your cards': '8S 5S KH | 8D AD',
      'Your totals': '23 | 19',
      'Dealer cards': '9H 10C',
      Results: 'bust | tie',
      Net: '-15',
      Balance: '985',
    },
    {
      Time: expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/),
      Results: 'blackjack',
      Net: '22.5',
      Balance: '1007.5',
    },
  ]);
});
