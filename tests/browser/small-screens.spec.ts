import sharp from 'sharp';
import { expect, test } from './fixtures.ts';

const sizes = (...pairs) => pairs.map(([width, height]) => ({ width, height }));

/** Lines of visible text in `panel` that leave it or print over each other. */
function misprints(panel) {
  const lines = [...panel.querySelectorAll('h2, span, b')]
    .filter((part) => part.textContent)
    .filter((part) => {
      for (let at = part; at !== panel; at = at.parentElement)
        if (getComputedStyle(at).clipPath !== 'none') return false;
      return true;
    })
    .map((part) => ({ text: part.textContent, box: part.getBoundingClientRect() }));
  const place = panel.parentElement.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return lines.flatMap(({ text, box }, index) => [
    ...(box.top < place.top || box.bottom > place.bottom || box.right > place.right
      ? [`${text} is outside`]
      : []),
    ...lines
      .slice(0, index)
      .filter((other) => overlap(box, other.box))
      .map((other) => `${text} over ${other.text}`),
  ]);
}

test('the odds for five moves never print over each other', async ({ game, page }) => {
  await game.open('?table=casino&bet=250&cards=8H,9C,8S,TD');
  await game.choose('Odds');
  await game.click('Deal');
  const odds = page.getByRole('region', { name: 'Odds' });
  await expect(odds).toContainText('Surrender');
  const landscape = [260, 270, 290, 312, 320, 331, 345, 362, 375].map((height) => [
    height > 320 ? 667 : 568,
    height,
  ]);
  for (const size of sizes(
    ...landscape,
    [320, 454],
    [320, 568],
    [600, 960],
    [1366, 560],
    [1920, 560],
    [2560, 560],
  )) {
    await page.setViewportSize(size);
    await expect
      .poll(() => page.locator('.dock').evaluate((dock) => dock.getBoundingClientRect().toJSON()))
      .toMatchObject({ right: size.width, bottom: size.height });
    expect(await odds.evaluate(misprints), JSON.stringify(size)).toEqual([]);
    if (size.height >= 320)
      await expect(odds.getByText('Bust', { exact: true })).toBeInViewport({ ratio: 1 });
  }
});

test('the age guidance opens in full view, and the title’s cards keep to their place', async ({
  game,
  page,
  site,
}) => {
  await page.goto(site.game);
  await expect(game.button('Play')).toBeEnabled();
  const toggle = () => page.locator('summary').press('Enter');
  const title = page.getByRole('heading', { name: 'Soft Seventeen' });
  for (const size of sizes([390, 664], [320, 568], [390, 844], [568, 320], [480, 320])) {
    await page.setViewportSize(size);
    await toggle();
    for (const part of [page.getByText('Games that imitate'), title, game.button('Play')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    // With its letters hidden, nothing as light as a card is left where the title is.
    const lightest = async () => {
      const picture = await title.screenshot({ style: 'h1 { opacity: 0 }' });
      return (await sharp(picture).stats()).channels[0].max;
    };
    await expect.poll(lightest).toBeLessThan(128);
    await toggle();
    await expect(page.getByRole('heading', { name: 'Recommended 18+' })).toBeInViewport({ ratio: 0.99 });
  }
});

test('the list of rounds shows every card of a long hand', async ({ game, page }) => {
  await game.open('?cards=2H,2C,3S,3D,4H,TS,4C,5S,2D,4D');
  await game.click('Deal');
  await game.press('h', 'h', 's');
  await game.openRecord('Rounds');
  const cards = page.locator('.round-row .mini-card');
  await expect(cards).toHaveCount(10);
  for (const size of sizes([320, 568], [390, 664], [480, 320], [740, 360], [1024, 768])) {
    await page.setViewportSize(size);
    for (const card of await cards.all()) await expect(card).toBeInViewport({ ratio: 0.99 });
    // The last half rem of the player's cards is where a split that is too long fades.
    const [hands, last] = [await page.locator('.row-hands').boundingBox(), await cards.nth(3).boundingBox()];
    expect(hands.x + hands.width - last.x - last.width, JSON.stringify(size)).toBeGreaterThan(7.5);
  }
});
