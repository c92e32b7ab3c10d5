import { pathToFileURL } from 'node:url';
import { catalogueOf } from '../../scripts/build/translations.ts';
import { faults } from './faults.ts';
import { expect, inStorage, player, test } from './fixtures.ts';
import { QUICK_LOSS } from './quick-loss.ts';

const ja = catalogueOf('ja');

const BLACKJACK = '?cards=AS,6H,KD,5C';

test.use({ viewport: { width: 840, height: 700 } });

/** Opens the example host page on another origin than the game's. */
async function embed(page, site, games, options = {}) {
  const query = new URLSearchParams([
    ...[games].flat().map((game) => ['game', game]),
    ...Object.entries(options),
  ]);
  await page.goto(`http://127.0.0.1:${site.port}/host?${query}`);
  return [games].flat().map((_, index) => player(page.locator('iframe').nth(index).contentFrame()));
}

const heard = (page) => page.getByRole('list', { name: 'Messages from the game' }).getByRole('listitem');
const hostClick = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a host hears of play, and can pause and mute', async ({ page, site }) => {
  await page.addInitScript(() =>
    addEventListener('message', ({ data }) => (window.all = [...(window.all ?? []), data])),
  );
  const [game] = await embed(page, site, `${site.game}?bet=500&cards=AS,6H,KD,5C,AH,6D,KS,5S,AD,6S,KH,5H`);
  await expect(heard(page)).toHaveText(['loaded', 'welcome']);
  await game.click('Play', 'Deal');
  await game.ready();
  await hostClick(page, 'Pause');
  await game.dialog('Paused').click();
  for (const key of ['Escape', 'Escape', 'Escape', 'Enter']) await page.keyboard.press(key);
  await expect(game.dialog('Paused')).toBeVisible();
  await hostClick(page, 'Resume');
  await hostClick(page, 'Mute');
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await game.expectChips('1,750');
  await game.click('Deal', 'Deal');
  await expect(heard(page)).toHaveText([
    'loaded',
    'welcome',
    'playStarted',
    'roundFinished win',
    'playStopped',
    'playStarted',
    'roundFinished win',
    'roundFinished win',
    'runEnded won',
    'playStopped',
  ]);
  const fields = new Set((await page.evaluate('all')).flatMap(Object.keys));
  expect([...fields]).toEqual(['game', 'version', 'type', 'result']);
});

test('without a proper greeting from its parent, the game says and obeys nothing', async ({ page, site }) => {
  const [game] = await embed(page, site, [site.game + BLACKJACK, `${site.url}/blank`], { silent: '' });
  await expect(heard(page)).toHaveText(['loaded']);
  const hello = { game: 'soft-seventeen', version: 1, type: 'hello' };
  const sibling = page.frames().find((frame) => frame.url().endsWith('/blank'));
  await sibling.evaluate((message) => parent.frames[0].postMessage(message, '*'), hello);
  const malformed = [
    null,
    'hello',
    [],
    { type: 'hello' },
    { ...hello, version: 2 },
    { ...hello, type: 'pause' },
    { ...hello, type: 'play' },
  ];
  await page.evaluate(
    (messages) => messages.forEach((message) => frames[0].postMessage(message, '*')),
    malformed,
  );
  await game.click('Play', 'Deal');
  await game.expectChips('1,015');
  await expect(heard(page)).toHaveText(['loaded']);
});

for (const { name, address, sandbox } of [
  {
    name: 'in a bare sandbox under the documented policy',
    address: (site) => `${site.url}/strict/`,
    sandbox: 'allow-scripts',
  },
  {
    name: 'as one file in a bare sandbox, with no CORS headers',
    address: (site) => `${site.url}/single`,
    sandbox: 'allow-scripts',
  },
  {
    name: 'over plain http under the documented policy',
    address: (site) => `http://tablet.test:${site.port}/strict/`,
  },
]) {
  test(`it plays ${name}`, async ({ page, site }) => {
    const hosts = new Set();
    page.on(
      'request',
      (request) =>
        request.url().startsWith('http') &&
        request.frame() !== page.mainFrame() &&
        hosts.add(new URL(request.url()).host),
    );
    const [game] = await embed(page, site, `${address(site)}?table=casino`, sandbox && { sandbox });
    await game.click('Play');
    // A private window, as here, also blocks storage in any frame from another site.
    await expect(game.page.getByText('Not saved', { exact: true })).toBeVisible();
    await game.choose('Odds', 'Four-colour deck');
    await game.click('Deal');
    do {
      await game.ready();
      await page.keyboard.press((await game.button('No insurance').isVisible()) ? 'n' : 's');
      await game.ready();
    } while (!(await game.button('Deal').isVisible()));
    await expect(heard(page).filter({ hasText: 'roundFinished' })).toHaveCount(1);
    await game.openRecord();
    await expect(game.figure('Rounds finished')).toHaveText('1');
    expect([...hosts]).toEqual([new URL(address(site)).host]);
  });

  if (!sandbox) continue;
  test(`a tournament, a change of language and a lesson work ${name}`, async ({ page, site }) => {
    const [game] = await embed(page, site, `${address(site)}${QUICK_LOSS.query}&speed=instant`, { sandbox });
    await game.click('Play');
    for (const key of QUICK_LOSS.keys) await game.ready().then(() => page.keyboard.press(key));
    await expect(game.page.getByRole('heading', { name: 'You finish 4th' })).toBeVisible();
    await expect(heard(page).filter({ hasText: 'tournament' })).toHaveText(['tournamentEnded 4']);
    await game.click('Lobby', 'Settings');
    await game.page.getByRole('combobox').selectOption('ja');
    await game.click(ja.close, ja['lobby.learn'], new RegExp(`^${ja['lesson.pairs']}`), ja['school.start']);
    await expect(game.band).toContainText(ja['school.whichMove']);
  });
}

test('a table named in the address can be left in a bare sandbox and from disk', async ({
  game,
  page,
  site,
}) => {
  const [framed] = await embed(page, site, `${site.url}/single?table=casino`, { sandbox: 'allow-scripts' });
  await framed.click('Play');
  await framed.sitAt('Classic');
  await expect(framed.button(/^Shoe 2/)).toBeVisible();

  await page.goto(`${pathToFileURL('release/soft-seventeen.html').href}?table=casino`);
  await game.click('Play');
  await game.sitAt('Classic');
  await game.click('Record', 'Back to table');
  await expect(page.getByText('Classic table', { exact: true })).toBeVisible();
});

test.describe('where a sandbox forbids downloads and the clipboard', () => {
  test.use({
    expectedComplaints: /Download is disallowed|Clipboard API has been blocked|permissions policy/i,
  });

  test('a backup is offered as text to select, and can be pasted back', async ({ page, site }) => {
    const [game] = await embed(page, site, site.game, { sandbox: 'allow-scripts' });
    await game.click('Play');
    await game.openRecord('Saves');
    await game.click('Back up', 'Copy file text');
    await expect(game.page.getByText('The text is selected')).toBeVisible();
    expect(await faults(page.frames()[1])).toEqual([]);
    const selected = await game.page
      .getByRole('textbox')
      .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
    expect(JSON.parse(selected).format).toBe('soft-seventeen-backup');
    await page.keyboard.press('ControlOrMeta+c');
    await game.click('Close', 'Paste a backup');
    await game.page.getByRole('textbox', { name: 'Text of the backup' }).press('ControlOrMeta+v');
    await game.click('Check it', 'Replace');
    await expect(game.page.getByText(/^Restored 0 rounds/)).toBeVisible();
  });
});

test('keys work after one click and never scroll the host', async ({ page, site }) => {
  const [game] = await embed(page, site, site.game + BLACKJACK);
  const tryToScroll = async () => {
    for (const key of ['ArrowDown', 'PageDown', 'End', 'End', 'PageDown']) await page.keyboard.press(key);
    await page.waitForTimeout(400);
    expect(await page.evaluate('scrollY')).toBe(0);
  };
  await expect(game.button('Play')).toBeEnabled();
  await game.page.getByRole('heading', { name: 'Soft Seventeen' }).click();
  await tryToScroll();
  await game.click('Play');
  await game.ready();
  await page.keyboard.press('Space');
  await game.expectChips('1,015');
  await tryToScroll();
  await game.click(/^Shoe 1/);
  await expect(game.dialog('Fair shuffle')).toBeVisible();
  await tryToScroll();
  await game.click('Close');
  await game.openTables();
  await tryToScroll();
  await game.click('Back to table', 'Record');
  await expect(game.figure('Wins')).toBeVisible();
  await tryToScroll();
  await game.figure('Wins').click();
  await tryToScroll();
});

test('two games on one page keep their own table, sound and save', async ({ page, site }) => {
  await page.setViewportSize({ width: 840, height: 1000 });
  const sameSite = site.game.replace('localhost', '127.0.0.1');
  const [left, right] = await embed(page, site, [
    `${sameSite}?slot=left&table=casino&muted`,
    `${sameSite}?slot=right`,
  ]);
  await left.click('Play', 'Deal');
  await right.click('Play');
  await left.ready();
  const dealt = await left.table.textContent();
  await hostClick(page, 'Pause');
  await expect(left.dialog('Paused')).toBeVisible();
  await expect(right.button('Deal')).toBeEnabled();
  await page.reload();
  await expect(left.table).toHaveText(dealt);
  await expect(left.page.getByText('Casino table')).toBeVisible();
  await expect(right.table).toContainText('No cards');
  await expect(left.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await expect(right.button('Mute')).toHaveAttribute('aria-pressed', 'false');
});

test('the single file plays from disk', async ({ game, page }) => {
  await page.goto(pathToFileURL('release/soft-seventeen.html').href + BLACKJACK);
  await game.click('Play', 'Deal');
  await game.expectChips('1,015');
});

test.describe('while the player is busy with the host page', () => {
  /** A field far below the game, as a page's comment box would be. */
  const addField = (page) =>
    page.addInitScript(() => {
      if (window !== top) return;
      addEventListener('DOMContentLoaded', () => {
        const field = document.body.appendChild(
          Object.assign(document.createElement('input'), { ariaLabel: 'Comment' }),
        );
        field.style.marginTop = '1500px';
        field.focus();
      });
    });
  const send = (page, ...types) =>
    page.evaluate(
      (list) =>
        list.forEach((type) => frames[0].postMessage({ game: 'soft-seventeen', version: 1, type }, '*')),
      types,
    );
  async function expectTypingToArrive(page) {
    const field = page.getByRole('textbox', { name: 'Comment' });
    await page.waitForTimeout(300);
    const before = await field.inputValue();
    await page.keyboard.type(' s');
    await expect(field).toHaveValue(`${before} s`);
    await expect(field).toBeInViewport();
  }

  test('loading, a pause and a resume take neither the focus nor the scroll', async ({ page, site }) => {
    await addField(page);
    const [game] = await embed(page, site, site.game);
    await expect(heard(page)).toHaveText(['loaded', 'welcome']);
    await expectTypingToArrive(page);
    await game.click('Play', 'Settings');
    await expect(game.dialog('Settings')).toBeVisible();

    await page.evaluate('scrollTo(0, 1200)');
    await send(page, 'pause');
    await expect(game.page.getByText('has paused it')).toBeVisible();
    expect(await page.evaluate('scrollY')).toBe(1200);
    await page.getByRole('textbox', { name: 'Comment' }).click();
    await send(page, 'resume');
    await expectTypingToArrive(page);
    await send(page, 'pause');
    await expectTypingToArrive(page);
  });

  test('a message about the save waits until they turn to the game', async ({ page, site }) => {
    const sameSite = site.game.replace('localhost', '127.0.0.1');
    await player(page, sameSite).open();
    await inStorage(page, (store) => Boolean(store('state').put('mangled', 'save')));
    await addField(page);
    const [game] = await embed(page, site, sameSite);
    await expect(heard(page)).toContainText(['welcome']);
    await expectTypingToArrive(page);
    await page.evaluate('scrollTo(0, 0)');
    await game.button('Deal').click({ force: true });
    await expect(game.dialog('Your save was damaged')).toBeVisible();
    await expect(game.table).toContainText('No cards');
  });

  test('a flood of pauses and resumes leaves the game playable', async ({ page, site }) => {
    const [game] = await embed(page, site, site.game + BLACKJACK, { silent: '' });
    await game.click('Play');
    await send(
      page,
      'hello',
      ...Array.from({ length: 2000 }, (_, index) => (index % 2 ? 'resume' : 'pause')),
      'mute',
    );
    await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
    await game.click('Deal');
    await game.expectChips('1,015');
  });
});
