import { friendsBackup } from '../unit/support/friends-backup.ts';
import { faults } from './faults.ts';
import { expect, test } from './fixtures.ts';

test.use({ viewport: { width: 390, height: 844 } });

test('friends see who won, their tally, and each their own review, with names as text', async ({
  game,
  page,
}) => {
  await game.open('?speed=instant');
  await game.restore(friendsBackup(['Ann', '<b>Bo</b>', '桜'], ({ places }) => places[1] === 1));
  await game.click('Lobby', /^Continue: Among friends/);
  await game.ready();
  await game.click('Stand');
  const card = page.getByRole('region', { name: /<b>Bo<\/b>.? wins/ });
  await expect(card.getByRole('status').locator('strong')).toHaveText(['0', '1', '0']);
  await game.click('Each player’s review');
  const review = game.dialog('Review');
  await expect(review.locator('dd').last()).toHaveText('0%');
  await review.getByRole('tab', { name: /Ann/ }).press('ArrowRight');
  await expect(review.getByRole('tabpanel', { name: /<b>Bo/ }).locator('dd').last()).toHaveText('100%');
  expect(await faults(page)).toEqual([]);
  await game.click('Close', 'Rematch');
  await expect(page.locator('.round-plate')).toHaveText('Round 1 of 3');
});
