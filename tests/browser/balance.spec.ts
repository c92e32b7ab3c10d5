import { expect, stackedBackup, test } from './fixtures.ts';

/** Three sixteens against a dealer's 20. */
const LOSSES = 'TS,TH,TD,TC,6S,6H,6D,KC';

test('in mid-hand, the lobby has the table’s balance', async ({ game, page }) => {
  await game.open();
  await game.restore(stackedBackup('TS,TH,6S,KH'));
  await game.press('Enter');
  await game.expectChips('990');
  await game.click('Lobby');
  await expect(page.getByRole('region', { name: 'The table' })).toContainText('990 of 3,000 · 10 in play');
});

test('a won run that is then lost no longer says won', async ({ game, page }) => {
  await game.open(`?chips=3000&bet=500,500,500&cards=${LOSSES},${LOSSES}`);
  await game.press('Enter', 's', 's', 's');
  await expect(game.chips).toHaveText('1,500 run won');
  await game.press('Enter', 's', 's', 's');
  await expect(page.getByRole('group', { name: 'Chips', exact: true })).toHaveText('0 chips');
});
