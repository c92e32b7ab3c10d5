import { describe, expect, test } from 'vitest';
import { backupText, sampleRecord } from '../../../scripts/sample-record.ts';
import { shoeFingerprint, TABLES } from '../../../src/core/engine/index.ts';
import { currentTotals } from '../../../src/features/record/stats/totals.ts';
import { askToPersist, clearedAfter } from '../../../src/platform/storage/persistence.ts';
import { unsavedGameIn } from '../../../src/platform/storage/write-backup.ts';
import {
  browser,
  everythingStored,
  idle,
  inStorage,
  openTab,
  stackedTab,
  wrongMove,
} from '../support/headless.ts';

const BLACKJACKS = 'AS 6H KD 5C AH 6D KS 5S AD 6S KH 5H';
const fingerprint = (tab) => shoeFingerprint(tab.table.presenter.shoe.value);

async function tabWith(rounds) {
  const tab = await openTab();
  await tab.restore(backupText(sampleRecord(rounds, { largestStake: 15 })));
  return tab;
}

test('a reload at every step of a split round returns to the same table', async () => {
  let tab = await stackedTab('8H 6C 8S TD 3S KH 8D TC 9C 9H');
  for (const move of ['enter', 'split', 'double', 'split', 'stand', 'stand']) {
    await tab.play(move);
    const before = [tab.view(), fingerprint(tab)];
    tab = await openTab();
    expect([tab.view(), fingerprint(tab)]).toEqual(before);
  }
  expect([tab.view().chips, tab.save().roundsFinished]).toEqual([1040, 1]);
});

describe('a shoe is stored before its fingerprint is shown', () => {
  test('in a fresh browser, for a reload and a second tab', async () => {
    const [first, second] = await Promise.all([openTab(), openTab()]);
    expect([fingerprint(second), fingerprint(await openTab())]).toEqual([
      fingerprint(first),
      fingerprint(first),
    ]);
  });

  test('after an erase', async () => {
    const tab = await tabWith(5);
    const before = fingerprint(tab);
    await tab.saves.erase();
    expect(fingerprint(tab)).not.toBe(before);
    expect(fingerprint(await openTab())).toBe(fingerprint(tab));
  });

  test('at a link’s table, which is saved only by playing there', async () => {
    await tabWith(5);
    const stored = await everythingStored();
    const linked = await openTab('?table=casino');
    expect(linked.view().rules).toEqual(TABLES.casino);
    expect(fingerprint(await openTab('?table=casino'))).toBe(fingerprint(linked));
    expect(await linked.store.history.shoes(1, 10)).toEqual([]);
    expect(JSON.parse((await linked.backUp()).text).save.table).toContain('nosurrender');
    expect(await everythingStored()).toEqual(stored);

    await linked.play('enter');
    const later = await openTab();
    expect([later.view().rules, fingerprint(later)]).toEqual([TABLES.casino, fingerprint(linked)]);
    expect(await later.store.history.shoes(1, 10)).toMatchObject([{ number: 1 }]);
  });
});

describe.each([
  ['the browser closes the connection', () => browser.dropConnections()],
  ['one transaction fails', () => (browser.failures = 1)],
])('when %s', (_, fault) => {
  test('the next move is saved', async () => {
    const tab = await stackedTab(BLACKJACKS);
    fault();
    await tab.play('enter');
    expect([tab.store.status.value, (await openTab()).view().chips]).toEqual(['saved', 1015]);
  });

  test('a backup is whole, and an erase and a restore are written', async () => {
    const tab = await tabWith(401);
    fault();
    const { text } = await tab.backUp();
    expect(JSON.parse(text).rounds).toHaveLength(401);
    fault();
    await tab.saves.erase();
    expect((await everythingStored()).rounds).toEqual([]);
    fault();
    await tab.restore(text);
    expect((await everythingStored()).rounds).toHaveLength(401);
  });
});

describe('while storage does not answer', () => {
  test('nothing reports success, and a backup says exactly what it lacks', async () => {
    const tab = await tabWith(401);
    const whole = (await tab.backUp()).text;
    await tab.saves.askToRestore(new Blob([whole]));
    const stored = await everythingStored();
    browser.failures = Infinity;
    await tab.playRounds(2);

    const { name, text } = await tab.backUp();
    expect([name.includes('incomplete'), JSON.parse(text).rounds.length]).toEqual([true, 2]);
    expect(tab.outcome()).toMatch(/lacks 401 rounds and 9 shoes.*try again/);
    for (const action of [
      () => tab.saves.erase(),
      () => tab.saves.restore(tab.saves.question.value.backup),
      () => tab.saves.exportCsv(),
    ]) {
      await action();
      expect(tab.outcome()).toBe(
        'The browser’s storage did not answer. Try again in a moment. Nothing was changed.',
      );
    }
    expect(tab.save().roundsFinished).toBe(403);

    browser.failures = 0;
    expect(await everythingStored()).toEqual(stored);
    await tab.store.catchUp();
    expect((await openTab()).save().roundsFinished).toBe(403);
  });

  test('at start-up, the stored game is never overwritten, and comes back', async () => {
    await tabWith(30);
    browser.failures = Infinity;
    const tab = await openTab();
    expect(tab.alerts()).toEqual([expect.stringContaining('Your save could not be opened')]);
    await tab.playRounds(1);
    expect((await tab.backUp()).name).toContain('this-visit');
    browser.failures = 0;
    await tab.play('enter');
    expect([tab.save().roundsFinished, tab.store.status.value]).toEqual([30, 'saved']);
    expect(tab.alerts()[1]).toContain('can be read now');
  });
});

test('when the browser empties the store in mid-visit, the game in play is stored again', async () => {
  const tab = await tabWith(12);
  await inStorage((database) =>
    Promise.all(['state', 'rounds', 'shoes'].map((name) => database.clear(name))),
  );
  await tab.playRounds(1);
  expect((await openTab()).view()).toEqual(tab.view());
  await tab.backUp();
  expect(tab.outcome()).toContain('lacks 12 rounds');
});

describe('when storage is full', () => {
  test('it is said once, and everything is written when there is room', async () => {
    const tab = await stackedTab(BLACKJACKS);
    browser.isFull = true;
    await tab.play('enter');
    expect(tab.banner()).toContain('storage is full');
    await tab.store.changeSettings({ coach: true });
    await tab.play('enter');
    expect(tab.banner()).toBe('Blackjack +15 It pays 3 to 2.');
    expect(JSON.parse((await tab.backUp()).text).rounds).toHaveLength(2);

    browser.isFull = false;
    await tab.play('enter');
    await expect.poll(async () => (await openTab()).store.settings.current.value.coach).toBe(true);
    expect((await everythingStored()).rounds).toHaveLength(3);
    expect(tab.heard.filter((line) => /sav/i.test(line))).toEqual([
      expect.stringContaining('storage is full'),
      'Saving works again.',
    ]);
  });

  test.each([false, true])(
    'rounds that wait are kept when another tab moves on (still full: %s)',
    async (isStillFull) => {
      const [tab, other] = [await tabWith(40), await openTab()];
      browser.isFull = true;
      await tab.playRounds(21);
      const { chips } = tab.view();
      browser.isFull = false;
      await other.playRounds(1);
      browser.isFull = isStillFull;
      await tab.play('enter');
      expect(tab.save().roundsFinished).toBe(41);
      expect(tab.alerts()).toEqual([
        expect.stringContaining('The 21 rounds played here that could not be saved'),
      ]);

      browser.isFull = false;
      await tab.store.catchUp();
      const later = await openTab();
      const [entry] = await later.store.setAside.all();
      await later.saves.askToGoBackTo(unsavedGameIn(entry));
      await later.saves.restore(later.saves.question.value.backup);
      expect([later.outcome(), later.view().chips]).toEqual(['Restored 61 rounds.', chips]);
    },
  );

  test('a restore changes nothing, and an erase still works', async () => {
    const tab = await tabWith(5);
    await tab.saves.askToRestore(new Blob([backupText(sampleRecord(9))]));
    const stored = await everythingStored();
    browser.isFull = true;
    await tab.saves.restore(tab.saves.question.value.backup);
    expect(tab.outcome()).toContain('too full for it. Nothing was changed.');
    expect(await everythingStored()).toEqual(stored);
    await tab.saves.erase();
    expect(await everythingStored()).toEqual({ state: [], rounds: [], shoes: [], setAside: [] });
  });
});

test('with storage blocked, play goes on, backups work both ways, and nothing claims to be stored', async () => {
  indexedDB.open = () => {
    throw new DOMException('denied', 'SecurityError');
  };
  const tab = await openTab();
  await tab.saves.askToRestore(new Blob([backupText(sampleRecord(60))]));
  await tab.saves.restore(tab.saves.question.value.backup);
  expect(tab.outcome()).toMatch(/^Restored 60 rounds.*only until the page closes/);
  await tab.playRounds(1);
  expect(JSON.parse((await tab.backUp()).text).rounds).toHaveLength(61);
  await tab.saves.erase();
  expect(tab.outcome()).toContain('nothing there was touched');
  expect(tab.heard.filter((line) => line.includes('blocking storage'))).toHaveLength(1);
});

describe('two tabs', () => {
  test('that deal at once count one round, and the stale one says that it caught up', async () => {
    const tabs = [await stackedTab(BLACKJACKS), await openTab()];
    await Promise.all(tabs.map((tab) => tab.play('enter')));
    expect(tabs.map((tab) => tab.view().chips)).toEqual([1015, 1015]);
    expect(tabs.filter((tab) => tab.banner().includes('another tab'))).toHaveLength(1);
  });

  test('ask about erasing with what is stored now', async () => {
    const [tab, other] = [await tabWith(5), await openTab()];
    await other.playRounds(27);
    await tab.saves.askToErase();
    expect([tab.save().roundsFinished, (await currentTotals(tab.store)).rounds]).toEqual([32, 32]);
  });

  test('keep each other’s settings and hands to learn', async () => {
    const tabs = [await openTab(), await openTab()];
    await tabs[0].start('drill', 'soft');
    await tabs[1].start('drill', 'pairs');
    for (const tab of tabs) await tab.play(wrongMove(tab));
    await Promise.all([
      tabs[0].store.changeSettings({ odds: true }),
      tabs[1].store.changeSettings({ speed: 'fast' }),
    ]);
    const { store } = await openTab();
    expect(Object.keys(store.values.drills.current.value.hands).map((key) => key.split(' ')[0])).toEqual([
      'soft',
      'pairs',
    ]);
    expect(store.settings.current.value).toMatchObject({ odds: true, speed: 'fast' });
  });

  test('do not bring an erased game back', async () => {
    const [tab, other] = [await tabWith(5), await openTab()];
    await other.saves.erase();
    await tab.play('enter');
    expect([tab.save().roundsFinished, fingerprint(tab)]).toEqual([0, fingerprint(other)]);
  });
});

describe('a later build’s save is left untouched, never taken for damage', () => {
  test.each([
    ['a new version', () => ({ version: 4, wonders: true })],
    ['a new rule', (save) => ({ ...save, table: `${save.table}-charlie` })],
    ['a new option of a rule', (save) => ({ ...save, table: save.table.replace('6d', '3d') })],
    ['a new field', (save) => ({ ...save, jackpot: 5 })],
    ['more spots', (save) => ({ ...save, lastBets: Array(9).fill({ seat: 0, bet: 10 }) })],
  ])('with %s', async (_, change) => {
    const { text } = await (await tabWith(5)).backUp();
    await inStorage(async (database) =>
      database.put('state', change(await database.get('state', 'save')), 'save'),
    );
    const stored = await everythingStored();
    const tab = await openTab();
    expect(tab.alerts()).toEqual([expect.stringContaining('from a newer version')]);
    await tab.playRounds(1);
    await tab.store.changeSettings({ muted: true });
    await tab.saves.erase();
    expect(tab.outcome()).toContain('Nothing was changed');
    expect(await everythingStored()).toEqual(stored);

    const backup = JSON.parse(text);
    await tab.saves.askToRestore(new Blob([JSON.stringify({ ...backup, save: change(backup.save) })]));
    expect(tab.outcome()).toContain('from a newer version');
  });

  test('when a newer tab upgrades the database', async () => {
    const tab = await tabWith(5);
    await new Promise((resolve) => (indexedDB.open('soft-seventeen', 4).onsuccess = resolve));
    expect([tab.alerts().length, (await openTab()).store.status.value]).toEqual([1, 'newer']);
  });
});

test('a practice link reads the settings and writes nothing', async () => {
  await (await tabWith(5)).store.changeSettings({ odds: true });
  const stored = await everythingStored();
  const tab = await openTab('?cards=8H,6C,8S,TD');
  expect(tab.table.showsOdds.value).toBe(true);
  await tab.play('enter stand');
  await tab.store.changeSettings({ coach: true });
  tab.changeTable(TABLES.casino);
  await idle();
  expect(await everythingStored()).toEqual(stored);
});

test('the browser is asked to keep a record worth keeping, and not in the first minutes', async () => {
  let asked = 0;
  const ask = async (tab, minutes) => {
    await askToPersist(tab.store, minutes * 60_000, { persist: async () => asked++ });
    return asked;
  };
  expect(await ask(await tabWith(49), 30)).toBe(0);
  const tab = await tabWith(50);
  expect([await ask(tab, 4), await ask(tab, 6), await ask(await openTab(), 6)]).toEqual([0, 1, 1]);
  expect(await ask(await tabWith(200), 6)).toBe(2);
});

test.each([
  ['Google Inc.', false, true, null],
  ['Apple Computer, Inc.', false, false, 'week'],
  ['Apple Computer, Inc.', true, false, null],
  ['Apple Computer, Inc.', false, true, 'session'],
])(
  '%s, installed %s, in a foreign frame %s: cleared after %s',
  (vendor, isInstalled, isInForeignFrame, after) =>
    expect(clearedAfter({ vendor, isInstalled, isInForeignFrame })).toBe(after),
);
