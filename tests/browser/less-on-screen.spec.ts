import { DOUBLE_PRESS_MS } from '../../src/platform/ui/double-press.ts';
import { faults, misprints } from './faults.ts';
import { centreOf, expect, stackedBackup, stopClock, test, WITH_MOTION } from './fixtures.ts';

test.describe('with motion', () => {
  test.use({ ...WITH_MOTION, hasTouch: true });

  test('taps on the shoe that skip the deal do no more, and a later one opens Fair shuffle', async ({
    game,
    page,
  }) => {
    await game.open('?cards=TS,6H,7D,TC');
    const shoe = await centreOf(game.button('Shoe 1 Fair shuffle'));
    await stopClock(page);
    await page.keyboard.press('Enter');
    await expect(game.button('Shoe 1 Fair shuffle')).toBeDisabled();
    await page.touchscreen.tap(...shoe);
    await page.clock.resume();
    await game.ready();
    await expect(page.locator('dialog')).toHaveCount(0);
    await page.waitForTimeout(DOUBLE_PRESS_MS);
    await page.touchscreen.tap(...shoe);
    await expect(game.dialog('Fair shuffle')).toBeVisible();
  });
});

test('on the smallest phone the coach’s offer fits, leaves Deal where it was, and takes one press', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.restore(stackedBackup('9S,6H,7D,TC,KH'));
  const deal = await game.button('Deal').boundingBox();
  await game.press('Enter', 'h');
  const offer = page.locator('.coach-offer');
  await expect(offer).toContainText('Bust −10 Stand was a better move than Hit.');
  await expect(game.band).toBeHidden();
  expect(await game.button('Deal').boundingBox()).toEqual(deal);
  await expect(game.button('Turn on coach')).toHaveCSS('pointer-events', 'auto');
  expect([...(await faults(page)), ...(await misprints(page))]).toEqual([]);
  await game.click('Turn on coach');
  await expect(offer).toContainText('The coach is on.');
  await game.press('Enter');
  await expect(offer).toHaveCount(0);
  await game.click('Settings');
  await expect(page.getByRole('switch', { name: 'Coach', exact: true })).toBeChecked();
});
