import { HAND_OVER_MS } from '../../src/platform/ui/double-press.ts';
import { centreOf, expect, stopClock, test } from './fixtures.ts';

test.use({ hasTouch: true });

test('no tap, key or drag of one friend’s lands on the next one’s turn', async ({ game, page }) => {
  await game.open();
  await game.choose('Instant');
  await game.click('Lobby', 'Choose a room', /^Friends/);
  await page.getByRole('radiogroup', { name: 'People' }).getByRole('radio', { name: '4' }).check();
  await game.click('Start');
  const [bet, slider, name] = [game.button(/^Bet \d/), page.getByRole('slider'), game.band.locator('strong')];
  await expect(bet).toHaveAttribute('aria-disabled', 'false');
  await stopClock(page);
  const passes = async (press) => {
    const before = await name.textContent();
    await press();
    await expect(async () => {
      await page.clock.runFor(20);
      expect(await name.textContent()).not.toBe(before);
    }).toPass({ intervals: [50] });
    return name.textContent();
  };
  const expectUntouched = async (whose) => {
    await page.clock.runFor(2000);
    await expect(name).toHaveText(whose);
    await expect(bet).toHaveText('Bet 10');
  };

  // Drumming, a little quicker than the wait.
  const spot = await centreOf(bet);
  const second = await passes(() => page.touchscreen.tap(...spot));
  for (const at of [spot, await centreOf(slider), spot]) {
    await page.touchscreen.tap(...at);
    await page.clock.runFor(HAND_OVER_MS - 200);
  }
  await expectUntouched(second);

  // A drag that goes on after Enter, and Enter itself held down.
  const [x, y] = await centreOf(slider);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect(bet).not.toHaveText('Bet 10');
  const third = await passes(() => page.keyboard.down('Enter'));
  await page.keyboard.press('ArrowUp');
  await page.clock.runFor(2000);
  await page.keyboard.down('Enter');
  await page.mouse.move(x + 60, y, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.up('Enter');
  await expectUntouched(third);

  await passes(() => page.keyboard.press('Enter'));
});
