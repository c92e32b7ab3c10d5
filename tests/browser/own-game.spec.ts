import { faults } from './faults.ts';
import { deliberately, expect, test } from './fixtures.ts';

test('friends set up a game: what won’t do is kept with its cause, and an unfinished game is asked about', async ({
  page,
  game,
}) => {
  await game.open();
  await game.click('Lobby', 'Choose a room', /^Friends/);
  const [first, second] = [1, 2].map((number) =>
    page.getByRole('textbox', { name: `Name of player ${number}` }),
  );
  await first.focus();
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'さく', selectionStart: 2, selectionEnd: 2 });
  await ime.send('Input.insertText', { text: '桜' });
  await page.keyboard.press('Enter');
  await page.keyboard.type('桜');
  await game.click('Start');
  await expect(second).toBeFocused();
  await expect(second).toHaveAccessibleDescription('Another player has this name.');
  await second.fill('');
  await page.keyboard.type('<b>hs?</b>');

  await deliberately(page.getByText('Change'));
  const rounds = page.getByRole('spinbutton', { name: 'Rounds' });
  await rounds.fill('31');
  await game.click('Start');
  await expect(rounds).toHaveValue('31');
  await expect(rounds).toHaveAccessibleDescription('Type a whole number from 4 to 30.');
  expect(await faults(page)).toEqual([]);
  await rounds.fill('３０');
  await game.click('Start');
  await expect(page.locator('.round-plate')).toHaveText('Round 1 of 30');

  await game.click('Lobby', 'Rooms', /^Friends/);
  await expect(first).toHaveValue('桜');
  await expect(second).toHaveValue('<b>hs?</b>');
  await game.click('New game');
  await expect(game.dialog('Replace the unfinished game?')).toBeVisible();
  await game.click('Cancel', /^Continue round 1 of 30/);
  await expect(page.locator('.round-plate')).toHaveText('Round 1 of 30');
});
