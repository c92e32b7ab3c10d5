import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformWithOxc } from 'vite';
import { BUILD_TARGET } from '../../scripts/build/oldest-browsers.ts';
import { expect, player, test } from './fixtures.ts';

const retry = (root) => root.getByRole('link', { name: 'Retry' });

test.describe('a folder served without its slash', () => {
  test.use({ expectedComplaints: /Failed to load|CORS|Refused to apply style|Content Security Policy/ });

  test('plays under the documented policy, with its options', async ({ page, site }) => {
    const game = player(page, `${site.url}/strict`);
    await game.open('?cards=AS,6H,KD,5C#top');
    await game.click('Deal');
    await game.expectChips('1,015');
    await game.openRecord();
    await expect(game.figure('Wins')).toHaveText('1');
    expect(page.url()).toBe(`${site.url}/strict/?cards=AS,6H,KD,5C#top`);
  });

  test('plays in a bare sandbox', async ({ page, site }) => {
    await page.goto(`${site.url}/host?game=/strict&sandbox=allow-scripts`);
    const game = player(page.frameLocator('iframe'));
    await game.click('Play');
    await game.expectChips('1,000');
  });

  test('says what is wrong under a policy that allows nothing inline', async ({ page, site }) => {
    await page.goto(`${site.url}/no-inline`);
    await expect(page.getByText('must end with a slash')).toBeInViewport();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

test('with its slash, the game needs nothing inline', async ({ page, site }) => {
  const game = player(page, `${site.url}/no-inline/`);
  await game.open();
  await game.expectChips('1,000');
});

test.describe('when a file does not come', () => {
  test.use({ expectedComplaints: /Failed to load|did not load|CORS|Unable to preload/ });

  test('without its style sheet the page shows one message, and Retry', async ({ game, page, site }) => {
    await page.route('**/index-*.css', (route) => route.abort());
    await page.goto(site.game);
    await expect(page.locator('#notice')).toHaveAttribute('data-state', 'failed');
    await expect(retry(page)).toBeInViewport();
    await expect(page.getByRole('alert').or(game.button('Play'))).toHaveCount(0);
    await page.unrouteAll();
    await retry(page).click();
    await game.click('Play');
    await game.ready();
  });

  for (const part of ['index-*.js', 'main-*.css']) {
    test(`without ${part} it says so at once`, async ({ page, site }) => {
      await page.route(`**/${part}`, (route) => route.abort());
      await page.goto(site.game);
      await expect(page.getByRole('alert')).toContainText('Check your connection');
      await expect(retry(page)).toBeInViewport();
    });
  }

  test('a sandbox without CORS, and the zip’s page opened from disk, are told that files are blocked', async ({
    page,
    site,
  }) => {
    for (const [address, root] of [
      [`${site.url}/host?game=/no-cors/&sandbox=allow-scripts`, page.frameLocator('iframe')],
      [pathToFileURL(resolve('dist/index.html')).href, page],
    ]) {
      await page.goto(address);
      await expect(root.getByRole('alert')).toContainText('Its files are blocked');
      await expect(retry(root)).toBeVisible();
    }
  });

  test('fonts that hang do not hold up the game', async ({ game, page, site }) => {
    await page.route('**/*.woff2', () => {});
    await page.goto(`${site.game}?cards=AS,6H,KD,5C`, { waitUntil: 'commit' });
    await game.click('Play');
    await game.ready();
    await game.click('Deal');
    await game.expectChips('1,015');
  });
});

test('a browser that is too old is told so, with the versions that the build is for', async ({
  game,
  page,
  site,
}) => {
  await page.addInitScript('delete Array.prototype.toReversed');
  for (const address of [site.game, `${site.url}/single`]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText('This browser is too old');
    for (const target of BUILD_TARGET)
      await expect(page.getByRole('alert')).toContainText(target.replace(/\d/, ' $&'), { ignoreCase: true });
    await expect(retry(page).or(game.button('Play'))).toHaveCount(0);
  }
});

test('an upgrade shows its progress or its obstacle, in place of Retry, and hides no failure', async ({
  page,
  site,
}) => {
  const file = 'src/app/age-notice/loading.ts';
  const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file);
  await page.route('**/index-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: code }));
  await page.goto(site.game);
  const call = (name, ...values) =>
    page.evaluate(
      `import(document.querySelector('script[type=module]').src).then((loading) => loading.${name}(...${JSON.stringify(values)}))`,
    );
  const expectStatus = (text) => expect(page.getByRole('status')).toHaveText(text, { useInnerText: true });
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expect(retry(page)).toBeVisible();

  await call('showUpgradeBlocked');
  await expectStatus('Close this game’s other tabs, so that your saved game can be updated.');
  await expect(page.locator('.when-slow')).toHaveCSS('display', 'none');
  await call('showUpgradeProgress', 0.25);
  await call('withProgress', 0.4);
  await expectStatus('Updating your saved game…');
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', '0.25');
  await expect(page.locator('.when-slow')).toHaveCSS('display', 'none');
  await call('setNoticeState', 'failed');
  await call('showUpgradeProgress', 0.5);
  await expect(page.getByText('Updating your saved game…')).toBeHidden();
  await expect(page.getByRole('alert')).toContainText('The game did not load');
});
