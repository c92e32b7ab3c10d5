import { faults } from './faults.ts';
import { deliberately, expect, test } from './fixtures.ts';

test.use({ viewport: { width: 320, height: 568 } });

test('at a crowded table, every bet is a tap away', async ({ game, page }) => {
  await game.open(
    '?table=casino&speed=instant&company=2&bet=25,50,15&cards=TS,8H,TD,AS,TC,TH,9S,8D,6C,KH,7C,8C,3D,9H,TS',
  );
  await game.press('Enter', 'p');
  expect(await faults(page)).toEqual([]);
  await deliberately(game.button('Show every card').last());
  const own = game
    .dialog('Cards on the table')
    .getByRole('listitem')
    .filter({ hasText: /^(Your h|H)and/ });
  await expect(own).toHaveText([/Bet 25$/, /Bet 25$/, /Bet 50$/, /Bet 15$/]);
});

test('an ending leaves the status in sight, and the focus on Fair shuffle', async ({ game, page }) => {
  await game.open('?speed=instant&chips=10&cards=TS,TH,6S,KH');
  await game.press('Enter');
  const shoe = game.button(/Fair shuffle$/);
  await shoe.focus();
  await page.keyboard.press('s');
  const card = await page.getByRole('region', { name: 'Out of chips' }).boundingBox();
  await expect(shoe).toBeFocused();
  expect((await shoe.locator('span').boundingBox()).y).toBeLessThan(card.y - 12);
  for (const words of ['Practice', 'Tables']) {
    const { y, height } = await page.locator('.hud').getByText(words).boundingBox();
    expect(y + height, words).toBeLessThan(card.y + 4);
  }
  await game.click(/Fair shuffle$/, 'Close');
  await game.openTables();
});
