import { readFileSync } from 'node:fs';
import { shellOptions } from '../../scripts/chromium.ts';
import {
  deliberately,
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
  await game.fingerprint(),
];

test('reloading as the first card shows does not escape a losing bet', async ({ game, page }) => {
  await game.open();
  await game.restore(stackedBackup('6S,KH,5D,AC'));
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
      shellOptions(),
    );
    return { context, game: player(context.pages()[0], site.game) };
  };
  const first = await launch();
  await first.game.open();
  await first.game.restore(stackedBackup(SPLIT));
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
  await game.restore(stackedBackup(BLACKJACKS));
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
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
  await expect(game.band).toContainText('storage is full');
  await game.openRecord('Saves');
  await expect(page.getByRole('tabpanel').getByText('storage is full')).toBeVisible();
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
  expect([backup.rounds.length, backup.save.round.spots[0].moves]).toEqual([60, 'split stand']);
});

test('a damaged save is set aside, and the balance and record are kept', async ({ game, page }) => {
  await game.open();
  await game.restore(SAMPLE_BACKUP);
  await inStorage(
    page,
    (store) =>
      [store('state').put({ version: 2, shoe: 'mangled' }, 'save'), store('rounds').put('junk', 58)].length,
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
  await game.pickBackup(stackedBackup('AS'));
  await expect(game.dialog('Restore this backup?')).toContainText(
    'replace your current game and record: 60 rounds and 925 chips',
  );
  await game.click('Cancel');
  expect(await everythingStored(page)).toEqual(before);
  expect(JSON.parse(await game.download('Back up'))).toMatchObject({
    counts: JSON.parse(SAMPLE_BACKUP).counts,
  });
  expect((await game.download('Export CSV')).trim().split('\r\n')).toHaveLength(61);
});

test('erasing asks first, then leaves only a new game', async ({ game, page }) => {
  await game.open();
  await game.restore(SAMPLE_BACKUP);
  await game.openRecord('Saves');
  await game.click('Erase everything');
  await deliberately(game.dialog('Erase everything?').getByRole('button', { name: 'Erase everything' }));
  await expect(page.getByText('Everything is erased.')).toBeVisible();
  // The two strings are the random marks of the last write and of the revision.
  expect(await everythingStored(page)).toMatchObject([
    [expect.any(String), expect.any(String), { roundsFinished: 0, chips: 1000 }],
    [],
    [],
  ]);
  await game.click('Back to table');
  await game.expectChips('1,000');
});

test('a reload keeps the table that the player chose, whatever the link named', async ({ game, page }) => {
  await game.open('?table=casino&muted');
  await game.sitAt('Classic');
  await expect(page).toHaveURL(/\?muted=$/);
  await page.reload();
  await expect(page.getByText('Classic table')).toBeVisible();
  await expect(game.button(/^Shoe 2/)).toBeVisible();
});

test('when the browser closes the connection, the game reconnects and a backup is whole', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const open = Object.getOwnPropertyDescriptor(IDBFactory.prototype, 'open').value;
    IDBFactory.prototype.open = function (...args) {
      const request = open.apply(this, args);
      request.addEventListener('success', () => (window.connection = request.result));
      return request;
    };
  });
  await game.open();
  await game.restore(SAMPLE_BACKUP);
  await page.evaluate('connection.close()');
  await game.press('s', 's');
  await game.openRecord('Saves');
  await page.evaluate('connection.close()');
  expect(JSON.parse(await game.download('Back up')).rounds).toHaveLength(61);
  await expect(page.getByText('Saved in this browser.')).toBeVisible();
});

test('the record in one window follows play in another, and so does the table, at once or on its return', async ({
  game,
  page,
  context,
  site,
}) => {
  await game.open();
  await game.restore(stackedBackup(BLACKJACKS));
  await game.press('Enter');
  await game.openRecord();
  await expect(game.figure('Rounds finished')).toHaveText('1');
  const other = player(await context.newPage(), site.game);
  await other.page.goto(site.game);
  await other.press('Enter');
  await expect(game.figure('Rounds finished')).toHaveText('2');
  await game.click('Back to table');
  await setHidden(page, true);
  await other.press('Enter');
  await setHidden(page, false);
  await game.expectChips('1,045');
  await expect(game.band).toContainText('another tab');
  await other.sitAt('Casino');
  await expect(game.button(/^Shoe 2/)).toBeVisible();

  // Each comes back to its own place.
  await other.click('Lobby');
  await expect(other.page.getByRole('heading', { name: 'Tournaments' })).toBeVisible();
  await page.reload();
  await game.expectChips('1,045');
});

test('a database of format 1 opens in mid-hand, even after a migration that was cut short', async ({
  game,
  page,
  context,
  site,
}) => {
  await page.goto(`${site.url}/blank`);
  await page.evaluate(
    (dump) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('soft-seventeen', 1);
        opening.onupgradeneeded = () => {
          for (const [name, pairs] of Object.entries(dump)) {
            const store = opening.result.createObjectStore(name, { autoIncrement: name === 'setAside' });
            for (const [key, value] of pairs) store.put(value, key);
          }
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    JSON.parse(readFileSync('tests/fixtures/format-1/database.json', 'utf8')),
  );
  const before = await everythingStored(page);
  const doomed = await context.newPage();
  // Once the rounds are rewritten, this keeps the upgrade from ending.
  await doomed.addInitScript(() => {
    IDBObjectStore.prototype.clear = function () {
      const spin = () => (this.count().onsuccess = spin);
      spin();
      return this.count();
    };
  });
  await doomed.goto(site.game);
  await expect(doomed.getByText('Updating your saved game…')).toBeVisible();
  await doomed.close();
  expect(await everythingStored(page)).toEqual(before);

  await page.goto(site.game);
  await expect(game.table).toContainText('Hand 1, in play: king of hearts, jack of diamonds');
  await game.expectChips('762.5');
  await expect(page.getByText(/^Count /)).toBeVisible();
  await game.openRecord();
  await expect(game.figure('Rounds finished')).toHaveText('146');
});

test('a file chosen after leaving Saves is still asked about', async ({ game, page }) => {
  await game.open();
  await game.openRecord('Saves');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    game.click('Restore from a backup'),
  ]);
  await game.click('Back to table');
  await chooser.setFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(SAMPLE_BACKUP),
  });
  await expect(game.dialog('Restore this backup?')).toContainText('has 60 rounds');
});

test('in Safari the record says that the browser may clear it', async ({ game, page }) => {
  await page.addInitScript(`Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })`);
  await game.open();
  await game.openRecord('Saves');
  await expect(page.getByText('Saved, but Safari may clear it.')).toBeVisible();
  await expect(page.getByRole('tabpanel')).toContainText('after seven days');
  // On the Home Screen it is kept.
  await page.addInitScript('navigator.standalone = true');
  await page.reload();
  await game.openRecord();
  await expect(page.locator('.sheet-title p')).toHaveText(/^Saved(?!, but)/);
});
