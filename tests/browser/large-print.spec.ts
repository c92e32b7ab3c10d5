import { plainText } from '../../scripts/build/catalogue.ts';
import { faults, misprints } from './faults.ts';
import { expect, test } from './fixtures.ts';
import { tour } from './tour.ts';

const EIGHTS = '?table=casino&speed=instant&bet=250&cards=8D,9C,8S,TD,3H,KH,2C';

/** The longest upright stroke of a colour on the canvas, in CSS pixels. */
const tallest = (page, colour) =>
  page.locator('#stage').evaluate((canvas, [least, most]) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data, width, height } = copy.getImageData(0, 0, canvas.width, canvas.height);
    let longest = 0;
    for (let x = 0; x < width; x++) {
      for (let y = 0, run = 0; y < height; y++) {
        const at = 4 * (y * width + x);
        const isIn =
          data[at + 3] === 255 && least.every((low, i) => data[at + i] >= low && data[at + i] <= most[i]);
        longest = Math.max(longest, (run = isIn ? run + 1 : 0));
      }
    }
    return (longest * canvas.clientHeight) / height;
  }, colour);

// prettier-ignore
const [BLUE_INK, GOLD_LABEL] = [[[0, 60, 180], [10, 80, 205]], [[210, 168, 78], [248, 226, 168]]];

const fontSize = (locator) => locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

async function expectClearAt(page, name, ...sizes) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => misprints(page), `${name} at ${width} x ${height}`).toEqual([]);
  }
}

test('large print has giant indices, plain felt and a word on every icon, and is kept', async ({
  game,
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await game.open();
  await game.choose('Large print', 'Odds', 'Four-colour deck');
  await page.goto(site.game + '?table=casino&speed=instant&cards=TD,9C,TS,TD');
  await game.press('Enter');
  // The stroke of the 1 in a blue 10. The usual one is 33 pixels tall here.
  await expect.poll(() => tallest(page, BLUE_INK)).toBeGreaterThan(66);
  await expect(page.locator('body')).toHaveCSS('background-image', 'none');
  await expect(page.locator('.menu button')).toHaveText([
    'Lobby',
    'Chart',
    'Record',
    'Help',
    'Mute',
    'Settings',
  ]);
  await expectClearAt(page, 'the table', [1180, 820], [800, 450], [640, 360], [320, 568]);
  expect(await faults(page)).toEqual([]);

  await game.choose('Large print');
  await expect(game.button('Settings')).toHaveText('');
  await expect.poll(() => tallest(page, BLUE_INK)).toBeLessThan(8);
});

/** Keeps the size of every label that is painted for the felt. */
function noteLabels() {
  window.labels = [];
  const fillText = Object.getOwnPropertyDescriptor(CanvasRenderingContext2D.prototype, 'fillText').value;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    const size = /([\d.]+)px "Source Sans/.exec(this.font)?.[1];
    // A card's rank is painted to a scale of its own.
    if (text && size && this.getTransform().a === 1) window.labels.push([`felt: ${text}`, Number(size)]);
    fillText.call(this, text, ...rest);
  };
}

/** Every text that shows, or would by scrolling, with its size. */
const textSizes = (page) =>
  page.evaluate(() => {
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const texts = document.createTreeWalker(dialog ?? document.body, NodeFilter.SHOW_TEXT);
    const sizes = window.labels.splice(0);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const element = node.parentElement;
      if (node.data.trim() && element.checkVisibility() && !element.closest('.visually-hidden'))
        sizes.push([
          `${element.localName}.${element.parentElement.classList[0]}: ${node.data}`,
          // In a picture, type is scaled with it.
          parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1),
        ]);
    }
    return sizes;
  });

/** Waits until the table has been laid out for this size, and forgets what was painted for the last. */
async function resize(page, width, height) {
  await page.evaluate('labels.length = 0');
  await page.setViewportSize({ width, height });
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
}

test('in large print every word is 20 px on a phone, and half as large again on a tablet', async ({
  page,
  site,
  browser,
}) => {
  test.slow();
  const [usual, large] = [new Map(), new Map()];
  const other = await browser.newPage({
    viewport: { width: 1180, height: 820 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  for (const each of [page, other]) await each.addInitScript(noteLabels);
  await page.setViewportSize({ width: 1180, height: 820 });
  await Promise.all([
    tour(other, site.game, plainText(), false, async (name) => {
      // Of the texts that read the same, the smallest.
      usual.set(name, new Map((await textSizes(other)).toSorted(([, a], [, b]) => b - a)));
    }),
    tour(page, site.game, plainText(), true, async (name) => {
      await resize(page, 390, 844);
      const small = (await textSizes(page)).filter(([, size]) => size < 19.99);
      expect.soft([...small, ...(await misprints(page))], `${name} on a phone`).toEqual([]);
      await resize(page, 1180, 820);
      large.set(name, await textSizes(page));
      expect.soft(await misprints(page), `${name} on a tablet`).toEqual([]);
    }),
  ]);
  await other.close();

  const growths = [...large].flatMap(([name, sizes]) =>
    sizes
      .filter(([text]) => usual.get(name).has(text))
      .map(([text, size]) => ({ name, text, growth: size / usual.get(name).get(text) })),
  );
  expect(growths.filter(({ growth }) => growth < 1.495)).toEqual([]);
  expect(growths.length).toBeGreaterThan(800);
});

test('with the browser’s text at 200%, words and totals grow, and nothing collides', async ({
  game,
  page,
  context,
}) => {
  const SIZES = [
    [1180, 820],
    [800, 450],
    [390, 844],
  ];
  await page.setViewportSize({ width: 1180, height: 820 });
  await game.open(EIGHTS);
  await game.choose('Odds', 'Card count');
  await game.press('Enter', '?');
  const [total, lobby] = [await tallest(page, GOLD_LABEL), await fontSize(game.button('Lobby'))];

  const devtools = await context.newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect.poll(() => fontSize(game.button('Lobby'))).toBe(2 * lobby);
  // Its figure also takes 1.4 times the share of it.
  await expect.poll(() => tallest(page, GOLD_LABEL)).toBeGreaterThan(total * 1.2);
  await expectClearAt(page, 'the table', ...SIZES);

  // A user style sheet forces the root's size instead.
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 16 } });
  await page.addStyleTag({ content: 'html { font-size: 200% !important }' });
  await game.click('Settings');
  await expect.poll(() => fontSize(page.getByText('Large print'))).toBe(32);
  await expectClearAt(page, 'Settings', ...SIZES);
  await game.click('Close');
  await game.openTables();
  await expectClearAt(page, 'the tables', ...SIZES);
});

test('in forced colours the felt stays dark, and what is chosen or advised stands out', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
  const style = (locator, name) =>
    locator.evaluate((element, property) => getComputedStyle(element)[property], name);
  const grounds = async (locator) =>
    new Set(await locator.evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor)))
      .size;
  await game.open(EIGHTS);
  await expect(page.locator('#stage')).toHaveCSS('background-color', 'rgb(6, 38, 28)');
  await expect(game.button('Settings')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  expect(await style(game.button('Add 5'), 'backgroundImage')).toContain('rgb(184, 32, 46)');
  expect(await style(page.locator('.goal i'), 'backgroundColor')).toBe('rgb(0, 0, 0)');
  await game.press('Enter', '?');
  await expect(game.button('Split')).toHaveCSS('outline-style', 'solid');
  await expect(game.button('Double')).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('c');
  // Hit, stand, double, split and surrender.
  await expect.poll(() => grounds(page.locator('.chart-grid tbody td'))).toBe(5);
  await game.click('Close', 'Record');
  await expect.poll(() => grounds(page.getByRole('tab'))).toBe(2);
});

test('full screen is offered at the table, in the lobby and in Settings', async ({ game, page }) => {
  const expectFull = (isFull) =>
    expect.poll(() => page.evaluate('document.fullscreenElement !== null')).toBe(isFull);
  await game.open();
  await game.click('Full screen');
  await expectFull(true);
  await game.click('Lobby');
  await expect(game.button('Full screen')).toHaveAttribute('aria-pressed', 'true');
  await game.click('Full screen');
  await expectFull(false);
  await game.click('Settings');
  await page.getByRole('switch', { name: 'Full screen' }).click();
  await expectFull(true);
  await game.click('Close');
});
