import { centreOf, expect, stackedBackup, test } from './fixtures.ts';

test('a trophy is told once, takes no tap, and opens its round from the shelf', async ({ game, page }) => {
  const [notice, spoken] = [
    page.locator('.trophy-notice'),
    page.locator('#announcer p', { hasText: 'Trophy' }),
  ];
  await game.open();
  await game.restore(stackedBackup('7H,9D,7S,8D,7C'));
  await game.press('Enter', 'h');
  await expect(notice).toContainText('Three Sevens');
  const isHit = ([x, y]) => Boolean(document.elementFromPoint(x, y).closest('.trophy-notice'));
  expect(await page.evaluate(isHit, await centreOf(notice))).toBe(false);
  await expect(spoken).toHaveText(['Trophy earned: Three Sevens. In Settings: Stars card back.']);

  await page.reload();
  await game.click('Lobby');
  await expect(game.button('Trophies')).toHaveAccessibleDescription('New');
  await game.click('Trophies');
  await expect(page.getByText('1 of 24 earned')).toBeVisible();
  await expect(page.getByText('New', { exact: true })).toBeInViewport();
  await game.click(/^Three Sevens/);
  await expect(game.dialog('Round 1')).toBeVisible();
  await expect(spoken).toHaveCount(0);
});

test('a won run shows its table’s trophy on its card, and then on the table’s tile', async ({
  game,
  page,
}) => {
  await game.open();
  await game.restore(stackedBackup('AH,9D,KS,8D,AH,9D,KS,8D,AH,9D,KS,8D'));
  await game.click('Clear', 'Add 500');
  await game.press('Enter', 'Enter', 'Enter');
  await expect(page.locator('.felt-card')).toContainText('2 trophies earned Classic Cup Hat Trick');
  await game.click('Play on');
  await game.openTables();
  const won = { name: 'You have won a run here' };
  await expect(page.getByRole('region', { name: 'Classic' }).getByRole('img', won)).toBeVisible();
  await expect(page.getByRole('img', won)).toHaveCount(1);
});
