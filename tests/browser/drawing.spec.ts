import sharp from 'sharp';
import { shellOptions } from '../../scripts/chromium.ts';
import { RENDERERS } from '../../scripts/renderers.ts';
import { expect, player, setHidden, test, WITH_MOTION } from './fixtures.ts';

const HAND = '?cards=9D,7C,7D,9S';
const COURTS = '?cards=KH,9C,QS,7S';

async function pixels(page) {
  return sharp(await page.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
}

/** The share of colour values that differ plainly between two screenshots. */
function difference(a, b) {
  let count = 0;
  for (let at = 0; at < a.length; at++) if (Math.abs(a[at] - b[at]) > 48) count++;
  return count / a.length;
}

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
    count(CanvasRenderingContext2D.prototype, 'drawImage', 'draws');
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

const contextOf = (root) =>
  root.locator('#stage').evaluate((canvas) => (canvas.getContext('2d') ? 'Canvas' : 'WebGL'));

/** The stage alone, without the page's own text and buttons. */
const stagePixels = async (page) =>
  sharp(await page.screenshot({ style: '#page { visibility: hidden }' }))
    .removeAlpha()
    .raw()
    .toBuffer();

/** The share of neighbouring colour values that differ sharply. */
const sharpness = (image) => difference(image.subarray(3), image.subarray(0, -3));

test('software WebGL is passed over for the 2D canvas, and only that renderer is fetched', async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.addInitScript(RENDERERS.WebGL.replace('Mali-G57', 'llvmpipe (LLVM 15.0.6, 128 bits)'));
  await game.open();
  expect(await contextOf(page)).toBe('Canvas');
  expect(fetched.join().match(/\w+(?=-renderer)/g)).toEqual(['canvas']);
});

for (const [renderer, initScript] of Object.entries(RENDERERS)) {
  test.describe(`with ${renderer}`, () => {
    test.beforeEach(({ page }) => page.addInitScript(initScript));

    test.describe('and motion', () => {
      test.use(WITH_MOTION);

      test('at rest the page asks for no frames and draws nothing', async ({ game, page }) => {
        await countActivity(page);
        await game.open(HAND);
        await game.press('Enter', '?');
        expect(await contextOf(page)).toBe(renderer);
        expect((await page.evaluate('activity')).draws).toBeGreaterThan(0);
        await untilStill(page);
        await game.press('s');
        await untilStill(page);
        await game.openRecord();
        await untilStill(page);
      });
    });

    test('the four-colour deck turns diamonds blue, and is remembered', async ({ game, page, site }) => {
      const blue = async () =>
        share(await pixels(page), (red, green, b) => red < 50 && green < 120 && b > 190);
      await game.open();
      await game.choose('Four-colour deck');
      await page.goto(site.game + HAND);
      await game.press('Enter');
      await expect.poll(blue).toBeGreaterThan(0.002);
      await game.choose('Four-colour deck');
      await expect.poll(blue).toBeLessThan(0.0005);
    });

    test.describe('on a dense screen', () => {
      test.use({ deviceScaleFactor: 2.5 });

      for (const [where, address] of Object.entries({
        'under the strict policy': (site) => `${site.url}/strict/${COURTS}`,
        'in a bare sandbox': (site) =>
          `${site.url}/host?sandbox=allow-scripts&game=${encodeURIComponent(site.game + COURTS)}`,
        'as the single file': (site) => `${site.url}/single${COURTS}`,
      })) {
        test(`the large cards are decoded and drawn ${where}`, async ({ page, site }) => {
          await page.addInitScript(() => {
            // The emulated density does not reach a frame in another process.
            window.devicePixelRatio = 2.5;
            const decode = createImageBitmap;
            window.decoded = 0;
            window.createImageBitmap = (blob) => decode(blob).then((picture) => (window.decoded++, picture));
          });
          await page.goto(address(site));
          const frame = page.frames().at(-1);
          const game = player(frame, '');
          await game.click('Play');
          await game.ready();
          await game.click('Deal');
          await expect(game.table).toContainText('Total 20');
          expect(await contextOf(frame)).toBe(renderer);
          await expect.poll(() => frame.evaluate('decoded')).toBeGreaterThanOrEqual(4);
          expect(share(await pixels(frame.locator('#stage')), isIvory)).toBeGreaterThan(0.03);
        });
      }
    });
  });
}

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 3 });

  test('the small cards stand in for a damaged file of large ones, which are sharper', async ({
    game,
    page,
  }) => {
    await page.route('**/*.bin', (route) => route.fulfill({ body: '<h1>Not found</h1>' }), { times: 1 });
    await Promise.all([page.waitForResponse('**/*.bin'), game.open(COURTS)]);
    await game.press('Enter');
    const soft = await stagePixels(page);
    expect(share(soft, isIvory)).toBeGreaterThan(0.02);
    await game.open(COURTS.replace('?', '?slot=second&'));
    await game.press('Enter');
    await expect.poll(async () => sharpness(await stagePixels(page)) / sharpness(soft)).toBeGreaterThan(1.15);
  });
});

test('lettering on the felt is painted again when a slow font arrives', async ({
  game,
  page,
  browser,
  site,
}) => {
  const slow = player(
    await browser.newPage({ viewport: page.viewportSize(), reducedMotion: 'reduce' }),
    site.game,
  );
  const held = [];
  await slow.page.route('**/*.woff2', (route) => void held.push(route));
  // The start gives up waiting for the fonts at once.
  await slow.page.addInitScript('document.fonts.load = async () => []');
  // Safari never fires `loadingdone`.
  await slow.page.addInitScript('document.fonts.addEventListener = () => {}');
  const drawn = ({ page: each }) => each.locator('#stage').evaluate((canvas) => canvas.toDataURL());
  for (const each of [game, slow]) {
    await each.page.addInitScript(RENDERERS.Canvas);
    await each.page.goto(site.game + HAND, { waitUntil: 'commit' });
    await each.click('Play');
    await each.press('Enter');
  }
  const differenceNow = async () => {
    const pictures = await Promise.all([game, slow].map(drawn));
    const [a, b] = await Promise.all(
      pictures.map((url) =>
        sharp(Buffer.from(url.split(',')[1], 'base64'))
          .flatten()
          .raw()
          .toBuffer(),
      ),
    );
    return difference(a, b);
  };
  expect(await differenceNow()).toBeGreaterThan(0.001);
  for (const route of held) await route.continue();
  await expect.poll(differenceNow).toBe(0);
  await slow.page.close();
});

test('the table comes back after a lost WebGL context', async ({ game, page }) => {
  await page.addInitScript(RENDERERS.WebGL);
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

test('the table comes back each time that the graphics process restarts', async ({ playwright, site }) => {
  // A browser of its own, since Chromium holds the crashes against every later page.
  const browser = await playwright.chromium.launch(shellOptions());
  const page = await browser.newPage({ reducedMotion: 'reduce', deviceScaleFactor: 2 });
  const [game, errors] = [player(page, site.game), []];
  page.on('pageerror', (error) => errors.push(error));
  await page.addInitScript(RENDERERS.WebGL);
  await game.open(COURTS);
  await game.press('Enter');
  const before = await stagePixels(page);
  const devTools = await browser.newBrowserCDPSession();
  const crash = async () => {
    const lost = await page.locator('#stage').evaluateHandle((canvas) => ({
      event: new Promise((resolve) => {
        for (const type of ['contextlost', 'webglcontextlost'])
          canvas.addEventListener(type, () => resolve());
      }),
    }));
    await devTools.send('Browser.crashGpuProcess');
    await lost.evaluate(({ event }) => event);
  };
  // Chromium refuses a screenshot until its graphics process is back.
  const isLike = (picture, within) =>
    expect(async () => expect(difference(picture, await stagePixels(page))).toBeLessThan(within)).toPass({
      timeout: 20_000,
    });

  await crash();
  await isLike(before, 0.001);
  expect(await contextOf(page)).toBe('WebGL');
  // This time WebGL stays away.
  await crash();
  await isLike(before, 0.01);
  expect(await contextOf(page)).toBe('Canvas');
  await game.press('h');
  const onCanvas = await stagePixels(page);
  expect(difference(before, onCanvas)).toBeGreaterThan(0.01);
  await crash();
  await isLike(onCanvas, 0.001);
  expect(errors).toEqual([]);
  await browser.close();
});

test('both renderers draw the same table', async ({ game, page, browser, site }) => {
  const plain = player(
    await browser.newPage({ viewport: page.viewportSize(), reducedMotion: 'reduce' }),
    site.game,
  );
  await page.addInitScript(RENDERERS.WebGL);
  await plain.page.addInitScript(RENDERERS.Canvas);
  for (const each of [game, plain]) {
    await each.open(HAND);
    await each.press('Enter');
  }
  expect([await contextOf(page), await contextOf(plain.page)]).toEqual(['WebGL', 'Canvas']);
  await expect.poll(async () => difference(await pixels(page), await pixels(plain.page))).toBeLessThan(0.01);
  // The buttons alone are less than half of this: the rest is cards.
  expect(share(await pixels(plain.page), isIvory)).toBeGreaterThan(0.06);
  await plain.page.close();
});

test.describe('with motion', () => {
  test.use(WITH_MOTION);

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
