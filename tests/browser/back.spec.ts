import { readFileSync } from 'node:fs';
import { deliberately, expect, test } from './fixtures.ts';

// Chromium skips the entries of a page that adds one without a press. `page.goBack()` ignores that, and whatever
// Playwright runs in a page counts as a press, so between one Back and the next these tests only use the protocol.

async function mouseOf(page) {
  const devTools = await page.context().newCDPSession(page);
  const read = (expression) =>
    devTools.send('Runtime.evaluate', { expression }).then(
      ({ result }) => result.value,
      () => 'between pages',
    );
  // The release is what goes back. The page would count the press, which it never gets from a toolbar or a swipe.
  const back = () =>
    devTools.send('Input.dispatchMouseEvent', {
      type: 'mouseReleased',
      button: 'back',
      x: 4,
      y: 200,
      clickCount: 1,
    });
  return {
    /** Presses Back once for each of `places`: a selector that must then match, with no dialog over it. */
    async backThrough(...places) {
      for (const place of places) {
        await back();
        const isThere = `!!document.querySelector(${JSON.stringify(place)}) && !document.querySelector('dialog')`;
        await expect.poll(() => read(isThere), { message: place }).toBe(true);
        if (place !== OWN_TABLE) await expect.poll(() => read('history.state')).not.toBeNull();
      }
    },
    async backAndAway() {
      await back();
      await expect.poll(() => read('location.href')).toBe('about:blank');
    },
  };
}

const OWN_TABLE = '.table-page [aria-label=Record]';
const LOBBY = '.lobby';
const recordTab = (tab) => `#tab-${tab}[aria-selected=true]`;

test('Back retraces a replay, a tournament’s page, the record and the lobby, and then leaves', async ({
  game,
  page,
}) => {
  const mouse = await mouseOf(page);
  await game.open();
  await game.restore(readFileSync('tests/fixtures/format-2/backup.json', 'utf8'));
  await game.click('Lobby');
  await game.openRecord('Tournaments');
  await game.click(/^The Emerald Room/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tabpanel')).toBeFocused();
  await game.click(/^The Emerald Room/, 'Round 1', 'Replay');
  await expect(game.button('Leave replay')).toBeVisible();
  await mouse.backThrough('.tournament-summary', '.tournament-row', LOBBY, OWN_TABLE);
  await mouse.backAndAway();
});

test('Back closes a dialog, and leaves a lesson or a tournament by way of its list', async ({
  game,
  page,
  site,
}) => {
  const mouse = await mouseOf(page);
  await page.goto(site.game);
  await game.click('Tournaments');
  await expect(page.getByRole('tablist', { name: 'Rooms' })).toBeVisible();
  await game.click('Play');
  await game.ready();
  await page.reload();
  await game.click('Settings');
  await expect(game.dialog('Settings')).toBeVisible();
  await mouse.backThrough('.table-page', '.sheet [role=tablist]', LOBBY);
  await game.click('Learn');
  await deliberately(page.getByRole('button', { name: /Hard hands/ }).first());
  await game.ready();
  await mouse.backThrough('.course', LOBBY, OWN_TABLE);
  await mouse.backAndAway();
});

test('in a practice link too, Back goes where Done does', async ({ game, page }) => {
  const mouse = await mouseOf(page);
  await game.open('?cards=AS,9D,KH,7C');
  await game.click('Deal');
  await game.openRecord('Rounds');
  await game.click(/^Round 1/, 'Replay');
  await expect(game.button('Leave replay')).toBeVisible();
  await mouse.backThrough(recordTab('rounds'), OWN_TABLE);
  await game.expectChips('1,015');
  await game.click('Settings');
  await expect(game.dialog('Settings')).toBeVisible();
  await mouse.backThrough(OWN_TABLE);
  await game.click('Record', 'Back to table');
  await game.ready();
  await mouse.backAndAway();
});
