import { faults } from './faults.ts';
import { everythingStored, expect, test } from './fixtures.ts';
import { QUICK_LOSS } from './quick-loss.ts';
import { toTheRetrysCard } from './tour.ts';

test('a review leads to another try, which Back and a reload both end with nothing stored', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open(`${QUICK_LOSS.query}&speed=instant`);
  await game.press(...QUICK_LOSS.keys);
  await game.click('Review');
  const review = game.dialog('Review');
  await expect(
    review.getByRole('img', { name: /^Your chance at the start of each round: \d+%, \d+%\./ }),
  ).toBeVisible();
  await expect(review).toContainText(/left your chance at \d+%\. [\w ]+ would have made it \d+%\./);
  const figures = await review.locator('dd').allInnerTexts();
  const [start, luck, choices] = figures.map((text) => parseInt(text.replace('−', '-')));
  expect([start + luck + choices, figures[3]]).toEqual([0, '0%']);
  expect(await faults(page)).toEqual([]);

  const stored = await everythingStored(page);
  await game.click('Play it again');
  await expect(page.getByText('Retry: nothing at stake')).toBeVisible();
  await toTheRetrysCard(game);
  await expect(page.getByRole('list', { name: 'Chance to win' })).toContainText(/Before.*Now.*Hint/);
  await page.goBack();
  await game.click('Play it again');
  await expect(page.getByText('Retry: nothing at stake')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Places' })).toBeVisible();
  expect(await everythingStored(page)).toEqual(stored);

  await game.click('Lobby');
  await game.openRecord('Tournaments');
  await game.click(/Lost 4th$/, 'Play it again', 'Back to the review');
  await expect(game.button('All tournaments')).toBeVisible();
});
