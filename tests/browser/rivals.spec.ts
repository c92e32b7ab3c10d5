import { faults } from './faults.ts';
import { centreOf, deliberately, expect, test } from './fixtures.ts';
import { QUICK_LOSS } from './quick-loss.ts';

test('a rival’s face opens its card, by a tap or by keys, but not by the taps that skip the deal', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.open(QUICK_LOSS.query);
  const [face, card] = [game.button('About Caesar'), game.dialog('Caesar')];
  const at = await centreOf(face);
  await page.keyboard.press('End');
  await deliberately(game.button('Deal'));
  await expect(game.button('Deal')).toBeHidden();
  await page.mouse.dblclick(...at);
  await game.ready();
  await expect(card).toHaveCount(0);
  const table = await game.table.textContent();

  await deliberately(face);
  await expect(card).toContainText(
    /King of Diamonds.*Steady.*Bets 50.*yet to finish a tournament against Caesar/,
  );
  expect(await faults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(card).toHaveCount(0);
  await game.ready();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Tab');
  await expect(face).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(card).toBeVisible();
  await expect(game.table).toHaveText(table);
});
