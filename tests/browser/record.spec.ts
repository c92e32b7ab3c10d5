import { createHash } from 'node:crypto';
import { backupText, sampleRecord } from '../../scripts/sample-record.ts';
import { deliberately, everythingStored, expect, SAMPLE_BACKUP, stackedBackup, test } from './fixtures.ts';

test('the overview counts what the rounds hold', async ({ game, page }) => {
  const { rounds } = JSON.parse(SAMPLE_BACKUP);
  await game.open();
  await game.restore(SAMPLE_BACKUP);
  await game.openRecord();
  for (const [name, sign] of Object.entries({ Wins: 1, Ties: 0, Losses: -1 })) {
    await expect(game.figure(name)).toHaveText(
      String(rounds.filter(({ net }) => Math.sign(net) === sign).length),
    );
  }
  await expect(page.getByText('too few rounds to tell you anything')).toBeVisible();
  await deliberately(page.getByRole('radio', { name: 'All time' }));
  await expect(page.getByRole('img', { name: /^Balance over 60 rounds.*ending at 975/ })).toBeVisible();
});

test('a long record scrolls to its first round with few rows in the page', async ({ game, page }) => {
  await game.open();
  await game.restore(backupText(sampleRecord(1500)));
  await game.openRecord('Rounds');
  await expect(page.getByRole('listitem').first()).toContainText('Round 1,500');
  await page.getByRole('group', { name: 'Every round' }).press('End');
  await expect(game.button(/^Round 1 /)).toBeInViewport();
  expect(await page.getByRole('listitem').count()).toBeLessThan(25);
});

test('a round replays step by step without touching the game, and can be shared', async ({ game, page }) => {
  await game.open();
  await game.restore(stackedBackup('8H,6C,8S,TD,3S,KH,TC,9H,5S,9C,4D,7C'));
  await game.press('+', 'Enter', 'p', 'd', 's');
  const finished = await game.table.textContent();
  await game.press('Enter');
  const [inProgress, stored] = [await game.table.textContent(), await everythingStored(page)];

  await game.openRecord('Rounds');
  await game.click(/^Round 1/);
  const link = await page.getByRole('textbox', { name: 'Practice link' }).inputValue();
  await game.click('Replay', 'Next: Deal', 'Next: Split', 'Previous');
  await expect(game.table).toContainText('Your hand: 8 of hearts, 8 of spades');
  await game.click('Next: Split', 'Next: Double', 'Next: Stand');
  await expect(game.table).toHaveText(finished);
  await game.ready();
  await page.keyboard.press('Escape');
  await game.click('Back to table');
  await expect(game.table).toHaveText(inProgress);
  expect((await everythingStored(page)).slice(1)).toEqual(stored.slice(1));
  await game.expectChips('1,030');

  await page.goto(link);
  await game.press('Enter', 'p', 'd', 's');
  await expect(game.table).toHaveText(finished);
});

test('a retired shoe reveals text that hashes to the fingerprint shown before its first card', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open('?cards=AS,6H,KD,5C');
  const shown = await game.fingerprint();
  await game.click('Deal');
  await game.sitAt('Casino');
  await game.openRecord('Shoes');
  await game.click(/^Shoe 1/);
  await expect(page.getByRole('dialog')).toContainText('All 4 cards dealt from it came in this order.');
  await game.click('Copy revealed text');
  await expect(page.getByText('Copied.')).toBeVisible();
  const revealed = await page.evaluate(() => navigator.clipboard.readText());
  expect(revealed).toContain(':AS,6H,KD,5C,');
  expect(createHash('sha256').update(revealed).digest('hex')).toBe(shown);
});
