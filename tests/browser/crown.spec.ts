import { crownBackup, stageEndingIn } from '../unit/support/crown-saves.ts';
import { faults } from './faults.ts';
import { expect, test, WITH_MOTION } from './fixtures.ts';

test.use(WITH_MOTION);

test('a final is continued from the lobby, and a tap brings its crown to rest', async ({ game, page }) => {
  await game.open();
  await game.restore(crownBackup(stageEndingIn(2, 1).lastMove));
  await game.click('Lobby', 'Continue: The Crown: Final');
  await game.ready();
  await page.keyboard.press('s');
  const card = page.getByRole('region', { name: 'The Crown is yours' });
  await expect(card).toHaveClass(/under-way/, { timeout: 20_000 });
  await page.mouse.click(400, 200);
  await expect(game.button('Review')).toBeVisible({ timeout: 3000 });
  await expect(card).toContainText('Your first crown.');
  expect(await card.evaluate((element) => element.getAnimations({ subtree: true }).length)).toBe(0);
  expect(await faults(page)).toEqual([]);
});
