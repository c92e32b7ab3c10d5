import { faults } from './faults.ts';
import { expect, test, WITH_MOTION } from './fixtures.ts';

test.use(WITH_MOTION);

test('a huge win can be skipped, comes to rest, and gives way to the next bet', async ({ game, page }) => {
  await game.open('?bet=500&cards=JD,6D,3S,TC,KH');
  await game.press('Enter');
  await page.keyboard.press('s');
  const [sum, lamp] = [page.locator('.huge-sum b'), page.locator('.table-lamp')];
  await expect(sum).toHaveAttribute('data-sum', '+500');
  await page.mouse.click(200, 250);
  await game.expectChips('1,500');
  await expect(game.band).toContainText('You win +500');
  await expect(page.locator('.milestone')).toContainText('First milestone');
  await expect(lamp).toHaveCSS('opacity', '1');
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  await game.press('-');
  await expect(sum).toBeHidden();
  await expect(lamp).toHaveCSS('opacity', '0');
});

test('a won run leads with the win, and has its ledger one press away', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open('?bet=500&chips=2600&cards=AS,6H,KD,5C');
  await game.press('Enter');
  const card = page.getByRole('region', { name: 'You won the run' });
  await expect(card.locator('.run-winnings')).toHaveText('3,350');
  await expect(card).not.toContainText('House edge');
  await game.click('Luck and skill');
  await expect(card).toContainText('House edge');
  await expect(game.button('Back to the win')).toBeFocused();
  expect(await faults(page)).toEqual([]);
  await game.click('Back to the win');
  await expect(card).not.toContainText('House edge');
});
