import { remarksIn } from '../../scripts/build/translations.ts';
import { misprints } from './faults.ts';
import { expect, test } from './fixtures.ts';
import { QUICK_LOSS } from './quick-loss.ts';

test.use({ viewport: { width: 390, height: 844 } });

test('a rival greets the player once, clear of all other words, from lines fetched only then', async ({
  game,
  page,
  site,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(/remarks-[a-z]+/.exec(request.url()) ?? [])));
  await page.goto(site.game + QUICK_LOSS.query);
  await page.locator('[data-part=play]:not([aria-disabled=true])').waitFor();
  expect(fetched).toEqual([]);
  await game.click('Play');
  const remark = page.locator('.remark');
  await remark.waitFor();
  const [text, faults] = [await remark.textContent(), await misprints(page)];
  expect(remarksIn('en')).toContain(text);
  expect([faults, fetched]).toEqual([[], ['remarks-en']]);

  await Promise.all([page.waitForResponse(/remarks-en/), page.reload()]);
  await game.ready();
  expect(await remark.count()).toBe(0);
});
