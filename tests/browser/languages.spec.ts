import { catalogueOf } from '../../scripts/build/translations.ts';
import { expect, test } from './fixtures.ts';

const [de, fr, ja] = ['de', 'fr', 'ja'].map(catalogueOf);

test.use({ locale: 'de-DE' });

test('the browser’s language is on the notice before the game’s code, and is the only one fetched', async ({
  game,
  page,
  site,
}) => {
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(...(/([\w-]+)-messages-/.exec(request.url())?.slice(1, 2) ?? [])),
  );
  await page.goto(site.game, { waitUntil: 'commit' });
  await expect(page.getByText(de['page.simulated'])).toBeVisible();
  letThrough();
  await game.click(de['page.play']);
  await expect(page.getByRole('group', { name: de['table.chips'] })).toContainText('1.000');
  expect([...new Set(fetched)]).toEqual(['de']);
  await expect(page.locator('link[rel=manifest]')).toHaveAttribute('href', 'manifest.de.webmanifest');
});

test('the address comes before the browser, and the player’s choices before the address', async ({
  game,
  page,
  site,
}) => {
  const address = `${site.game}?lang=ja&felt=royal&speed=fast&scene=lobby`;
  await page.goto(address);
  await expect(game.button(ja['page.play'])).toBeEnabled();
  await page.getByRole('combobox').selectOption('fr');
  await game.click(fr['page.play']);
  await expect(page.getByRole('heading', { name: fr['lobby.tournaments'] })).toBeVisible();
  await game.click(fr['settings.title']);
  const radio = (name) => page.getByRole('radio', { name, exact: true });
  await expect(radio(fr['settings.speed.fast'])).toBeChecked();
  await expect(page.locator('html')).toHaveAttribute('data-felt', 'royal');
  await radio(fr['settings.speed.normal']).check();
  await page.getByRole('radiogroup', { name: fr['felt.choice'] }).getByRole('radio').first().check();
  await page.getByRole('combobox').selectOption('en');
  await game.click('Close', 'Play');
  await game.ready();

  await page.goto(address);
  await game.click('Settings');
  await expect(radio('Normal')).toBeChecked();
  await expect(page.locator('html')).toHaveAttribute('data-felt', 'emerald');
});

test.describe('without a connection', () => {
  test.use({ expectedComplaints: /Failed to load resource/ });

  test('a language that fails to download is not named by a picker, nor kept', async ({
    game,
    page,
    site,
  }) => {
    await page.route(/\/fr-messages-/, (route) => route.abort());
    await page.goto(site.game);
    await game.click(de['page.play'], de['settings.title']);
    const picker = page.getByRole('dialog').getByRole('combobox');
    for (let tries = 0; tries < 2; tries++) {
      await picker.selectOption('fr');
      await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(de['loading.failed']);
      await expect(picker).toHaveValue('de');
    }
    await page.reload();
    await expect(game.button(de['settings.title'])).toBeVisible();
  });

  test('a page whose words fail to download says so, and opens after a reload', async ({
    game,
    page,
    site,
  }) => {
    await page.route(/\/late-de-messages-/, (route) => route.abort());
    await page.goto(site.game);
    await game.click(de['page.play'], de['record.title']);
    await expect(game.dialog(de['loading.failedTitle'])).toContainText(de['loading.failed']);
    await page.unrouteAll();
    await game.click(de['loading.reload'], de['record.title']);
    await expect(page.getByRole('tab', { name: de['record.tab.overview'] })).toBeVisible();
  });
});
