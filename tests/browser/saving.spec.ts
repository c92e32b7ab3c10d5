import { launchOptions } from '../../scripts/chromium.ts';
import {
  everythingStored,
  expect,
  inStorage,
  player,
  SAMPLE_BACKUP,
  setHidden,
  stackedBackup,
  test,
} from './fixtures.ts';

const SPLIT = '8H,6C,8S,TD,3S,KH,8D,TC,9C,9H';
const BLACKJACKS = 'AS,6H,KD,5C,AH,6D,KS,5S,AD,6S,KH,5H';

const snapshot = async (game) => [
  await game.table.textContent(),
  await game.chips.textContent(),
  await game.button(/^Shoe/).textContent(),
];

test('a reload at every step of a split round returns to the same hand, stake and shoe', async ({
  game,
  page,
}) => {
  await game.open();
  await game.restore(await stackedBackup(SPLIT));
  for (const key of ['Enter', 'p', 'd', 'p', 's', 's']) {
    await game.press(key);
    const before = await snapshot(game);
    await page.reload();
    await game.ready();
    expect(await snapshot(game)).toEqual(before);
  }
  await game.expectChips('1,040');
  await game.openRecord();
  await expect(game.figure('Rounds finished')).toHaveText('1');
  await expect(page.getByText('Saved in this browser.')).toBeVisible();
});

test('reloading as the first card shows does not escape a losing bet', async ({ game, page }) => {
  await game.open();
  await game.restore(await stackedBackup('6S,KH,5D,AC'));
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => document.body.textContent.includes('6 of spades'));
  await page.reload();
  await expect(game.band).toContainText('Dealer blackjack −10');
  await game.expectChips('990');
});

test('a killed browser comes back in mid-round', async ({ playwright, site }, testInfo) => {
  const launch = async () => {
    const context = await playwright.chromium.launchPersistentContext(
      testInfo.outputPath('profile'),
      launchOptions(),
    );
    return { context, game: player(context.pages()[0], site.game) };
  };
  const first = await launch();
  await first.game.open();
  await first.game.restore(await stackedBackup(SPLIT));
  await first.game.press('Enter', 'p');
  const before = await snapshot(first.game);
  const devtools = await first.context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const closed = first.context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const second = await launch();
  await second.game.page.goto(site.game);
  await second.game.ready();
  expect(await snapshot(second.game)).toEqual(before);
  await second.context.close();
});

test('two tabs that deal at once count one round, and the stale one catches up and says so', async ({
  game,
  page,
  context,
  site,
}) => {
  await game.open();
  await game.restore(await stackedBackup(BLACKJACKS));
  const other = player(await context.newPage(), site.game);
  await other.page.goto(site.game);
  await other.ready();
  await Promise.all([game.press('Enter'), other.press('Enter')]);
  for (const tab of [game, other]) await tab.expectChips('1,015');
  const said = await Promise.all([game, other].map((tab) => tab.band.textContent()));
  expect(said.filter((text) => text.includes('caught up'))).toHaveLength(1);

  await other.press('Enter');
  await setHidden(page, false);
  await game.expectChips('1,030');
  await expect(game.band).toContainText('another tab');
  await game.openRecord();
  await expect(game.figure('Rounds finished')).toHaveText('2');
});

test('with storage full, play goes on unsaved, and is saved once there is room', async ({
  game,
  page,
  context,
  site,
}) => {
  const devtools = await context.newCDPSession(page);
  await page.goto(`${site.url}/blank`);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: site.url, quotaSize: 150_000 });
  await game.open();
  await game.restore(await stackedBackup(BLACKJACKS));
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: site.url, quotaSize: 1 });
  // The browser asks for its quota again only when a write outgrows the room it last heard of.
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open('filler').onupgradeneeded = ({ target }) => {
      target.result.createObjectStore('junk').put(Array.from({ length: 50000 }, Math.random), 1);
      target.onerror = target.onsuccess = resolve;
    };
  })`);
  await game.press('Enter');
  await game.expectChips('1,015');
  await expect(page.getByText('Not saved')).toBeVisible();
  await game.openRecord('Saves');
  await expect(page.getByText('storage is full')).toBeVisible();
  expect(JSON.parse(await game.download('Back up')).rounds).toHaveLength(1);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin: site.url });
  await game.click('Back to table', 'Deal');
  await game.expectChips('1,030');
  await page.reload();
  await game.openRecord();
  await expect(game.figure('Rounds finished')).toHaveText('2');
});

test('with storage blocked, play goes on, and backups still work both ways', async ({ game, page }) => {
  await page.addInitScript(
    'IDBFactory.prototype.open = () => { throw new DOMException("denied", "SecurityError"); }',
  );
  await game.open();
  await game.restore(SAMPLE_BACKUP);
  await game.press('s');
  await game.openRecord('Saves');
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
  await expect(page.getByText('Saved in this browser')).toBeHidden();
  const backup = JSON.parse(await game.download('Back up'));
  expect([backup.rounds.length, backup.save.round.moves]).toEqual([60, 'split stand']);
});

test('a damaged save is set aside, and the balance and record are kept', async ({ game, page }) => {
  await game.open();
  await game.restore(SAMPLE_BACKUP);
  await inStorage(
    page,
    (store) =>
      [store('state').put({ version: 1, shoe: 'mangled' }, 'save'), store('rounds').put('junk', 58)].length,
  );
  await page.reload();
  await expect(game.dialog('Your save was damaged')).toBeVisible();
  await game.click('OK');
  await game.expectChips('975');
  await game.openRecord('Rounds');
  await expect(page.getByText('This entry could not be read.')).toBeVisible();
  await game.turnTo('Saves');
  expect(JSON.parse(await game.download('Download damaged saves'))).toMatchObject([
    { save: { shoe: 'mangled' } },
  ]);
  await game.pickBackup(await game.download('Back up'));
  await expect(game.dialog('Restore this backup?')).toContainText('has 59 rounds and 975 chips');
});

for (const [kind, makeNewer] of Object.entries({
  save: (page) =>
    inStorage(page, (store) => Boolean(store('state').put({ version: 2, wonders: true }, 'save'))),
  database: (page) =>
    page.evaluate(
      `new Promise((resolve) => (indexedDB.open('soft-seventeen', 2).onsuccess = (event) => resolve(event.target.result.close())))`,
    ),
})) {
  test(`a ${kind} from a newer version is left untouched`, async ({ game, page, site }) => {
    await game.open();
    await makeNewer(page);
    const before = await everythingStored(page);
    await page.goto(site.game);
    if (kind === 'database') await game.click('Play');
    await expect(game.dialog('Your save is from a newer version')).toBeVisible();
    await game.click('OK', 'Mute', 'Deal');
    await game.openRecord('Saves');
    await expect(game.button('Erase everything')).toBeDisabled();
    expect(await everythingStored(page)).toEqual(before);
  });
}

test('a re-saved backup restores whole, and a bad file changes nothing', async ({ game, page }) => {
  await game.open();
  await game.restore(`\uFEFF${JSON.stringify(JSON.parse(SAMPLE_BACKUP), null, 4).replaceAll('\n', '\r\n')}`);
  await expect(game.table).toContainText('Hand 1, in play: queen of spades, 9 of diamonds');
  await game.openRecord('Saves');
  const before = await everythingStored(page);
  for (const [text, cause] of [
    [SAMPLE_BACKUP.slice(0, 9000), 'cut off'],
    ['hello', 'not a Soft Seventeen backup'],
    [SAMPLE_BACKUP.replace(/"net": /, '"net": 1e3, "was": '), 'Round 1 '],
  ]) {
    await game.pickBackup(text);
    await expect(page.getByRole('status')).toContainText(cause);
  }
  await game.pickBackup(await stackedBackup('AS'));
  await expect(game.dialog('Restore this backup?')).toContainText(
    'replace your current game and record: 60 rounds and 925 chips',
  );
  await game.click('Cancel');
  expect(await everythingStored(page)).toEqual(before);
  expect(JSON.parse(await game.download('Back up'))).toEqual({
    ...JSON.parse(SAMPLE_BACKUP),
    savedAt: expect.any(String),
  });
  expect((await game.download('Export CSV')).trim().split('\r\n')).toHaveLength(61);
});

test('a restore that fails halfway leaves the old game whole', async ({ game, page }) => {
  await game.open();
  await game.restore(await stackedBackup(BLACKJACKS));
  await game.press('Enter');
  await game.openRecord('Saves');
  const before = await everythingStored(page);
  await page.evaluate(() => {
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put').value;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key === 40) throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await game.pickBackup(SAMPLE_BACKUP);
  await game.click('Replace');
  await expect(page.getByRole('status')).toContainText('too full for it. Nothing was changed.');
  expect(await everythingStored(page)).toEqual(before);
});

test('erasing asks first, then leaves nothing', async ({ game, page }) => {
  await game.open();
  await game.restore(SAMPLE_BACKUP);
  await game.openRecord('Saves');
  await game.click('Erase everything');
  await game.dialog('Erase everything?').getByRole('button', { name: 'Erase everything' }).click();
  await expect(page.getByText('Everything is erased.')).toBeVisible();
  expect(await everythingStored(page)).toEqual([[], [], []]);
  await game.click('Back to table');
  await game.expectChips('1,000');
});

test('a shoe that a table link retires and reveals never comes back into play', async ({
  game,
  page,
  site,
}) => {
  await game.open();
  await game.restore(await stackedBackup('AS,9D,KH,7C'));
  await page.goto(`${site.game}?table=casino`);
  await game.openRecord('Shoes');
  await game.click(/^Shoe 1/);
  await expect(page.getByRole('textbox', { name: 'Revealed text' })).toHaveValue(/:AS,9D,KH,7C,/);
  await page.goto(site.game);
  await expect(page.getByText('Casino table')).toBeVisible();
  await expect(game.button(/^Shoe 2/)).toBeVisible();
});

test('a reload keeps the table chosen in Settings, whatever the link named', async ({ game, page }) => {
  await game.open('?table=casino&muted');
  await game.choose('Classic');
  await expect(page).toHaveURL(/\?muted=$/);
  await page.reload();
  await expect(page.getByText('Classic table')).toBeVisible();
  await expect(game.button(/^Shoe 2/)).toBeVisible();
});
