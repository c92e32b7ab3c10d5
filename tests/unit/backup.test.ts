import { readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { backupText, readerOf, sampleRecord } from '../../scripts/sample-record.ts';
import { createGame, TABLES, tableView } from '../../src/engine/index.ts';
import { BackupError, readBackup } from '../../src/record/backup.ts';
import { writeCsv } from '../../src/record/csv.ts';
import { afterCommand, afterNewRun, startProgress } from '../../src/record/progress.ts';
import { checkShoe } from '../../src/record/shoe-check.ts';
import { damaged, recordsOf, seeded, words } from './support.ts';

const sampleText = readFileSync('tests/fixtures/format-1/backup-short.json', 'utf8');
const sample = JSON.parse(sampleText);
const read = (text) => readBackup(new Blob([text]));
const edited = (edit) => {
  const copy = structuredClone(sample);
  edit(copy);
  return JSON.stringify(copy);
};

test('the version 1 sample opens whole, in mid-split', async () => {
  const backup = await read(sampleText);
  expect([backup.rounds, backup.shoes, backup.progress.save]).toEqual([
    sample.rounds,
    sample.shoes,
    sample.save,
  ]);
  expect(tableView(backup.progress.game)).toMatchObject({
    chips: 925,
    dealer: ['TH'],
    hands: [
      { cards: ['QS', '9D'], bet: 25 },
      { cards: ['QH'], bet: 25 },
    ],
  });
});

test.each([
  ['a byte-order mark', `\uFEFF${sampleText}`],
  ['CRLF and tabs', JSON.stringify(sample, null, '\t').replaceAll('\n', '\r\n')],
  ['keys in another order', JSON.stringify(Object.fromEntries(Object.entries(sample).reverse()))],
])('a backup re-saved with %s reads the same', async (_, text) =>
  expect(await read(text)).toEqual(await read(sampleText)),
);

test.each([
  ['is empty', ''],
  ['not a Soft Seventeen backup', 'Round,Run\r\n1,1'],
  ['not a Soft Seventeen backup', '{"name":"other"}'],
  ['cut off', sampleText.slice(0, 5000)],
  ['newer version', edited((file) => (file.version = 2))],
  ['should hold 60 rounds, but holds 59', edited((file) => file.rounds.splice(7, 1))],
  ['Round 8 of this backup is damaged: its result', edited((file) => (file.rounds[7].net += 5))],
  ['Round 8 of this backup is damaged: its balance', edited((file) => (file.rounds[7].chips += 5))],
  ['Round 8 of this backup is damaged: its “table”', edited((file) => (file.rounds[7].table = '=1+1'))],
  ['Round 8 of this backup is damaged: it is repeated', edited((file) => (file.rounds[7] = file.rounds[6]))],
  ['Shoe 1 of this backup is damaged', edited((file) => (file.shoes[0].salt = '0'.repeat(32)))],
  ['The game in this backup is damaged: its balance', edited((file) => (file.save.chips += 1000))],
])('a refusal says: %s', async (cause, text) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test('a file over the limit is refused without being read', async () => {
  await expect(readBackup({ size: 200_000_001 })).rejects.toThrow('at most 200 MB');
});

test('a damaged backup is refused with a message, or read with the same balances', async () => {
  const small = JSON.parse(await backupText(sampleRecord(6, { tables: [TABLES.casino, TABLES.classic] })));
  const balances = (rounds) => rounds.map(({ chips, net }) => chips + net);
  await fc.assert(
    fc.asyncProperty(damaged(small), async (data) => {
      const result = await read(JSON.stringify(data)).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(BackupError);
      else expect(balances(result.rounds)).toEqual(balances(small.rounds));
    }),
    seeded(500),
  );
});

test('a record with an unreadable round still makes a backup that restores', async () => {
  const record = sampleRecord(20);
  record.rounds.splice(9, 1);
  expect((await read(await backupText(record))).rounds).toHaveLength(19);
});

test('the CSV has a row a round, with cells that a spreadsheet leaves alone', async () => {
  const rounds = recordsOf([
    ['8S 9H 8D TC 5S KH AD', 'split hit stand', 15],
    ['AS 6H KD 5C', '', 15],
  ]);
  const bytes = Buffer.from(await (await writeCsv(readerOf({ rounds }), 2)).arrayBuffer());
  expect(bytes.toString()).toMatch(/^\uFEFFRound,.*\r\n.*\r\n.*\r\n$/);
  expect([...csvParse(bytes.toString().slice(1))]).toMatchObject([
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

describe('checking a retired shoe', () => {
  test('accounts for every dealt card', async () => {
    for (const shoe of sample.shoes) {
      expect(await checkShoe(readerOf(sample), shoe)).toEqual({
        fingerprintMatches: true,
        cardsCompared: shoe.dealt,
        cardsDiffering: 0,
      });
    }
  });

  test('notices a changed order', async () => {
    const [first, second, ...rest] = sample.shoes[0].cards.split(' ');
    const swapped = { ...sample.shoes[0], cards: [second, first, ...rest].join(' ') };
    expect(await checkShoe(readerOf(sample), swapped)).toMatchObject({
      fingerprintMatches: false,
      cardsDiffering: 2,
    });
  });

  test('follows a round from a shoe that ran out into its discards', async () => {
    const start = createGame({
      rules: { ...TABLES.classic, decks: 1 },
      seed: 'x',
      stack: words('TS 6H 9D 5C'),
    });
    const cards = [...start.shoe.cards.slice(4), ...start.shoe.cards.slice(0, 4)];
    const dealt = afterCommand(
      startProgress({ ...start, shoe: { ...start.shoe, cards, dealt: 48 } }),
      { move: 'deal', bet: 10 },
      false,
      0,
    );
    const change = afterCommand(dealt, { move: 'stand' }, false, 0);
    const checks = await Promise.all(change.shoes.map((shoe) => checkShoe(readerOf(change), shoe)));
    const drawn = change.game.round.dealer.length - 2;
    expect(checks).toEqual(
      [4, drawn].map((cardsCompared) => ({ fingerprintMatches: true, cardsCompared, cardsDiffering: 0 })),
    );
  });

  test('reveals nothing that makes the next shoe', () => {
    const progress = startProgress(createGame({ rules: TABLES.classic, seed: 'x' }));
    const { shoes, game } = afterNewRun(progress);
    for (const secret of [progress.game.shoe.nextKey, game.shoe.nextKey, game.shoe.salt])
      expect(JSON.stringify(shoes)).not.toContain(secret);
  });
});
