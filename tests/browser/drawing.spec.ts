import sharp from 'sharp';
import { launchOptions } from '../../scripts/chromium.ts';
import { expect, player, setHidden, test, WITH_MOTION } from './fixtures.ts';

test.use(WITH_MOTION);

const HAND = '?cards=9D,7C,7D,9S';

async function pixels(page) {
  return sharp(await page.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
}

/** The share of colour values that differ plainly between two screenshots. */
const difference = (a, b) => a.filter((value, index) => Math.abs(value - b[index]) > 48).length / a.length;

function share(image, matches) {
  let count = 0;
  for (let at = 0; at < image.length; at += 3) if (matches(image[at], image[at + 1], image[at + 2])) count++;
  return (3 * count) / image.length;
}

const isIvory = (red, green, blue) => red > 240 && green > 235 && blue > 220;

const countActivity = (page) =>
  page.addInitScript(() => {
    window.activity = { frames: 0, draws: 0, sounds: 0 };
    const count = (owner, method, kind) => {
      const original = owner[method];
      owner[method] = function (...args) {
        window.activity[kind]++;
        return original.apply(this, args);
      };
    };
    count(window, 'requestAnimationFrame', 'frames');
    count(WebGL2RenderingContext.prototype, 'drawElements', 'draws');
    count(AudioBufferSourceNode.prototype, 'start', 'sounds');
  });

async function activityOver(page, milliseconds) {
  const before = await page.evaluate('activity');
  await page.waitForTimeout(milliseconds);
  const after = await page.evaluate('activity');
  return Object.fromEntries(Object.keys(after).map((kind) => [kind, after[kind] - before[kind]]));
}

const untilStill = (page) =>
  expect.poll(() => activityOver(page, 1200)).toEqual({ frames: 0, draws: 0, sounds: 0 });

test('at rest the page asks for no frames and draws nothing', async ({ game, page }) => {
  await countActivity(page);
  await game.open(HAND);
  await game.press('Enter', '?');
  expect((await page.evaluate('activity')).draws).toBeGreaterThan(0);
  await untilStill(page);
  await game.press('s');
  await untilStill(page);
  await game.openRecord();
  await untilStill(page);
});

test('the table comes back after a lost WebGL context', async ({ game, page }) => {
  await countActivity(page);
  await game.open(HAND);
  await game.press('Enter');
  await untilStill(page);
  const before = await pixels(page);
  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const after = (event, act) =>
      new Promise((resolve) => (canvas.addEventListener(event, () => setTimeout(resolve)), act()));
    await after('webglcontextlost', () => context.loseContext());
    await after('webglcontextrestored', () => context.restoreContext());
  });
  await expect.poll(async () => difference(before, await pixels(page))).toBeLessThan(0.001);
});

test('without WebGL the Canvas renderer draws the same table', async ({ game, page, playwright, site }) => {
  const browser = await playwright.chromium.launch(launchOptions('--disable-3d-apis'));
  const plain = player(await browser.newPage(), site.game);
  for (const each of [game, plain]) {
    await each.open(HAND);
    await each.press('Enter');
  }
  expect(await plain.page.evaluate(() => document.querySelector('canvas').getContext('2d') !== null)).toBe(
    true,
  );
  await expect.poll(async () => difference(await pixels(page), await pixels(plain.page))).toBeLessThan(0.01);
  // The buttons alone are less than half of this: the rest is cards.
  expect(share(await pixels(plain.page), isIvory)).toBeGreaterThan(0.06);
  await browser.close();
});

test('the four-colour deck turns diamonds blue, and is remembered', async ({ game, page, site }) => {
  const blue = async () => share(await pixels(page), (red, green, b) => red < 50 && green < 120 && b > 190);
  await game.open();
  await game.choose('Four-colour deck');
  await page.goto(site.game + HAND);
  await game.press('Enter');
  await expect.poll(blue).toBeGreaterThan(0.002);
  await game.choose('Four-colour deck');
  await expect.poll(blue).toBeLessThan(0.0005);
});

test('hiding the tab ends the animation and silences the game', async ({ game, page }) => {
  await countActivity(page);
  await game.open(HAND);
  await page.keyboard.press('Enter');
  await setHidden(page, true);
  await expect(game.table).toContainText('Total 16');
  await game.ready();
  const { sounds } = await page.evaluate('activity');
  await game.press('s');
  expect((await page.evaluate('activity')).sounds).toBe(sounds);
  await setHidden(page, false);
  await game.click('Deal');
  await game.ready();
});

test('sound unlocks by key, and muting is remembered', async ({ game, page, site }) => {
  await countActivity(page);
  await page.goto(site.game);
  await expect(game.button('Play')).toBeFocused();
  await page.keyboard.press('Enter');
  const soundsFrom = async (key) => {
    const before = (await page.evaluate('activity')).sounds;
    await game.press(key);
    return (await page.evaluate('activity')).sounds - before;
  };
  await expect.poll(() => soundsFrom('+')).toBe(1);
  await game.press('m');
  expect(await soundsFrom('+')).toBe(0);
  await page.reload();
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('when audio is broken', () => {
  test.use({ expectedComplaints: /Failed to load resource/ });

  for (const [fault, breakIt] of Object.entries({
    'there is no sound file': (page) => page.route('**/*.mp3', (route) => route.abort()),
    'there is no audio device': (page) =>
      page.addInitScript('window.AudioContext = function () { throw new Error("none"); }'),
  })) {
    test(`the game plays on if ${fault}`, async ({ game, page }) => {
      await breakIt(page);
      await game.open('?cards=AS,6H,KD,5C');
      await game.click('Deal');
      await game.expectChips('1,015');
    });
  }
});
