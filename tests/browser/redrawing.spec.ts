import { RENDERERS } from '../../scripts/renderers.ts';
import { expect, test, WITH_MOTION } from './fixtures.ts';

test.use(WITH_MOTION);

/** Draws every sprite of every frame on a second canvas too, which is cleared whole and never clipped, and compares. */
function compareWithFullRedraw() {
  const newBrush = () => document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  const [full, copy] = [newBrush(), newBrush()];
  const results = (window.redraws = { frames: 0, partial: 0, largestGap: 0, mostUnlike: 0 });
  // oxlint-disable-next-line typescript/unbound-method -- Each is called on a context below.
  const { drawImage, clearRect } = CanvasRenderingContext2D.prototype;
  let [isDrawing, cleared] = [false, 0];

  function compare(stage) {
    const { width, height } = stage;
    Object.assign(copy.canvas, { width, height });
    copy.drawImage(stage, 0, 0);
    const [a, b] = [full, copy].map((brush) => brush.getImageData(0, 0, width, height).data);
    const [wordsA, wordsB] = [a, b].map(({ buffer }) => new Uint32Array(buffer));
    let unlike = 0;
    for (let pixel = 0; pixel < wordsA.length; pixel++) {
      if (wordsA[pixel] === wordsB[pixel]) continue;
      const alpha = 4 * pixel + 3;
      let gap = Math.abs(a[alpha] - b[alpha]);
      for (let at = alpha - 3; at < alpha; at++)
        gap = Math.max(gap, Math.abs(a[at] * a[alpha] - b[at] * b[alpha]) / 255);
      results.largestGap = Math.max(results.largestGap, gap);
      if (gap > 3) unlike++;
    }
    results.mostUnlike = Math.max(results.mostUnlike, unlike);
    results.frames++;
    if (cleared < (width * height) / 2) results.partial++;
    [isDrawing, cleared] = [false, 0];
  }

  CanvasRenderingContext2D.prototype.clearRect = function (x, y, width, height) {
    if (this.canvas.id === 'stage') cleared += width * height;
    clearRect.call(this, x, y, width, height);
  };
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    drawImage.apply(this, args);
    const stage = this.canvas;
    if (stage.id !== 'stage') return;
    if (!isDrawing) {
      isDrawing = true;
      Object.assign(full.canvas, { width: stage.width, height: stage.height });
      queueMicrotask(() => compare(stage));
    }
    full.setTransform(this.getTransform());
    full.globalAlpha = this.globalAlpha;
    drawImage.apply(full, args);
  };
}

async function expectNoStalePixels(page) {
  const { frames, partial, largestGap, mostUnlike } = await page.evaluate('redraws');
  // Smoothing samples in sixteenths of a pixel, and a clip can tip samples one step either way along a sprite's edge.
  expect(largestGap).toBeLessThanOrEqual(32);
  expect(mostUnlike).toBeLessThan(250);
  expect(frames).toBeGreaterThan(20);
  expect(partial).toBeGreaterThan(10);
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(RENDERERS.Canvas);
  await page.addInitScript(compareWithFullRedraw);
});

for (const deviceScaleFactor of [1, 1.75]) {
  test.describe(`at ${deviceScaleFactor} times, every frame matches a full redraw`, () => {
    test.use({ deviceScaleFactor });

    test('through betting, a split, a double, a peek and a blackjack', async ({ game, page }) => {
      await game.open('?cards=8H,6C,8S,TD,3D,KC,QD,9C,AH,KD,KH,9C');
      await game.press('+', '+', 'Enter', 'p', 'd', 's', 'Enter');
      await expect(game.band).toContainText('Blackjack');
      await expectNoStalePixels(page);
    });

    test('through scene changes, a resize, a skip, a shuffle and a lost run', async ({ game, page }) => {
      await game.open('?bet=500&cards=6S,TH,5D,TC,2S');
      await game.click('Record', 'Back to table');
      await game.choose('Four-colour deck');
      await game.click('Deal');
      await page.setViewportSize({ width: 390, height: 640 });
      await expect(game.table).toContainText('Total 11');
      await game.ready();
      await game.click('Double');
      await expect(game.band).toContainText('Out of chips');
      await game.click('New run');
      await game.ready();
      await game.click('Deal');
      await page.keyboard.press('z');
      await game.ready();
      await expectNoStalePixels(page);
    });
  });
}
