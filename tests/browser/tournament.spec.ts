import { backupText } from '../../scripts/sample-record.ts';
import { createGame, TABLES } from '../../src/core/engine/index.ts';
import { challengeCode } from '../../src/model/links/challenge.ts';
import { startProgress } from '../../src/model/progress.ts';
import { DOUBLE_PRESS_MS } from '../../src/platform/ui/double-press.ts';
import { faults, misprints } from './faults.ts';
import { centreOf, deliberately, expect, stackedBackup, test } from './fixtures.ts';
import { EARLY_CUT } from './quick-loss.ts';

const felt = (page) => expect(page.locator('html'));

/** Stakes all that the limits allow and stands on anything, by keys alone, so that it is soon over. */
async function playOutByKeys(game) {
  const dock = game.page.getByRole('group', { name: 'Controls' });
  for (let buttons = ''; !buttons.includes('Again'); buttons = await dock.innerText()) {
    if (buttons.includes('Deal')) await game.press('End');
    if (buttons)
      await game.press(buttons.includes('Stand') ? 's' : buttons.includes('No insurance') ? 'n' : 'Enter');
  }
}

test('a tournament is entered from the notice, survives a reload, ends on its card and is in the record', async ({
  game,
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const check = async (name) => expect.soft(await faults(page), name).toEqual([]);
  await page.goto(site.game);
  await game.click('Tournaments');
  await deliberately(page.getByRole('tab', { name: /Harbour/ }));
  await expect(page.getByText('To open it, win: The Emerald Room')).toBeVisible();
  await check('rooms');
  await page.keyboard.press('ArrowLeft');
  await game.click('Play');
  await game.choose('Instant');

  await page.keyboard.type('185');
  await game.click('Raise the bet by 5');
  await expect(page.getByRole('slider', { name: 'Bet' })).toHaveValue('190');
  await check('betting');
  // A blackjack leaves nothing to decide, and the next bet follows it.
  while (await game.button('Deal').isVisible()) await game.click('Deal').then(game.ready);
  const table = await game.table.innerText();
  expect(table).toMatch(/Round \d of 8[^]*Bet 190/);
  await game.click('Lobby');
  await expect(page.getByText('Classic · 1,000 of 3,000')).toBeVisible();
  await check('lobby');
  await game.click('Continue: The Emerald Room');
  await game.ready();
  await page.reload();
  await expect(game.table).toHaveText(table, { useInnerText: true });

  await playOutByKeys(game);
  await expect(page.getByRole('list', { name: 'Places' }).getByRole('listitem')).toHaveCount(4);
  await check('card');
  await game.click('Challenge a friend');
  const link = await page.getByRole('textbox', { name: 'Challenge link' }).inputValue();
  await game.click('Close', 'Lobby');
  await game.openRecord('Tournaments');
  await game.click(/^The Emerald Room/, /^Shoe 1/);
  await expect(page.locator('.findings .gain')).toHaveCount(2);
  await game.click('Close');
  await check('record');
  await game.click('Round 1', 'Replay');
  await game.press('Enter');
  await expect(game.table).toContainText('Bet 190');
  await game.click('Leave replay');
  await expect(game.button('All tournaments')).toBeVisible();

  await page.goto(link);
  await expect(game.band).toContainText('Challenge: win this tournament');
  await expect(page).toHaveURL(site.game);
  await page.goto(link.slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('cut short');
});

test('a cut shows what the bet and the dealer’s total would do, and tapping on through it deals nothing', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open(EARLY_CUT);
  const grid = page.getByRole('region', { name: 'What this bet can do' });
  await expect(grid.getByRole('rowheader')).toHaveText(['You win 10', 'You lose 10']);
  await page.keyboard.type('50');
  await expect(grid.getByRole('rowheader')).toHaveText(['You win 50', 'You lose 50']);
  expect([await faults(page), await misprints(page)]).toEqual([[], []]);
  const deal = await centreOf(game.button('Deal'));
  await page.keyboard.press('Enter');
  await game.ready();
  await page.keyboard.press('s');
  await expect(page.locator('.showdown li')).toHaveText([/^17 /, /^18 /, /^19 /, /^20 /, /^21 /, /^Bust /]);
  await expect(game.table).toContainText('face down');

  // Too slow to be drumming.
  for (let taps = 0; taps < 5; taps++) {
    await page.mouse.click(...deal);
    await page.waitForTimeout(DOUBLE_PRESS_MS + 100);
  }
  await expect(game.table).toContainText('Round 2 of 3');
  await expect(grid).toBeVisible();
  await game.click('Deal');
  await expect(grid).toBeHidden();
});

test('a challenge shows its room’s felt, and a room that is won lends its own', async ({
  game,
  site,
  page,
}) => {
  await page.goto(
    `${site.game}?challenge=${challengeCode({ room: 2, seed: '5'.repeat(32), place: 1, chips: 1340 })}`,
  );
  await expect(page.getByText('A friend challenges you')).toBeVisible();
  await game.click('Play');
  await felt(page).toHaveAttribute('data-felt', 'claret');
  await game.click('Lobby', 'Play');
  await felt(page).toHaveAttribute('data-felt', 'emerald');
  const backup = JSON.parse(
    backupText({
      progress: startProgress(createGame({ rules: TABLES.classic, seed: '' })),
      rounds: [],
      shoes: [],
    }),
  );
  await game.restore(JSON.stringify({ ...backup, tournaments: { stars: { emerald: 1, harbour: 2 } } }));
  await game.click('Settings');
  await expect(page.getByRole('radio', { name: 'Claret, not won yet' })).toBeDisabled();
  await page.getByRole('radio', { name: 'Harbour' }).check();
  await felt(page).toHaveAttribute('data-felt', 'harbour');
});

test('a lost run ends on a card with its figures, and a new one asks nothing', async ({ game, page }) => {
  await game.open();
  await game.restore(stackedBackup('TS,TH,6S,KH,TD,TC,9D,KC'));
  await game.click('Add 500');
  await game.press('Enter', 's', 'Enter', 's');
  const card = page.getByRole('region', { name: 'Out of chips' });
  await expect(card).toContainText(/Rounds finished\s*2.*Accuracy\s*50%/);
  expect(await faults(page)).toEqual([]);
  await game.click('Show the cards');
  await expect(page.getByText('Accuracy')).toBeHidden();
  await game.click('New run');
  await game.expectChips('1,000');
});

test('a practice link’s lobby is that of the player’s own game', async ({ game, page, site }) => {
  await game.open();
  await game.click('Add 25');
  await page.goto(`${site.game}?cards=8H,TC&chips=2000`);
  await game.click('Lobby');
  await expect(page.getByText('Classic · 1,000 of 3,000')).toBeVisible();
  await expect(page).toHaveURL(site.game);
});

test('the browser’s Back closes a dialog, and does not bring back a challenge’s link', async ({
  game,
  page,
  site,
}) => {
  await game.open(`?challenge=${challengeCode({ room: 2, seed: '7'.repeat(32), place: 1, chips: 1340 })}`);
  await page.reload();
  await game.ready();
  await game.click('Settings');
  await expect(game.dialog('Settings')).toBeVisible();
  await page.goBack();
  await expect(game.dialog('Settings')).toBeHidden();
  await expect(page).toHaveURL(site.game);
  await page.goBack();
  await expect(page.getByRole('tab', { name: 'Claret Challenge', selected: true })).toBeVisible();
  await expect(game.button('Challenge · round 1 of 8 Your friend won it with 1,340 chips.')).toBeVisible();
  await expect(page).toHaveURL(site.game);
});
