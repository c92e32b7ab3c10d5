import { expect, test } from './fixtures.ts';

/** A real context that, as on iOS, stays silent after an app switch until it is suspended and then resumed. */
function standInForIos() {
  const audio = (window.audio = { heard: 0, isStuck: false });
  window.AudioContext = class extends AudioContext {
    async suspend() {
      await super.suspend();
      if (!document.hidden) audio.isStuck = false;
    }
    createBufferSource() {
      const source = super.createBufferSource();
      const start = source.start.bind(source);
      source.start = (...times) => {
        if (source.buffer.duration > 1 && this.state === 'running' && !audio.isStuck) audio.heard++;
        start(...times);
      };
      return source;
    }
  };
  window.switchApp = (hidden) => {
    audio.isStuck = true;
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
}

async function expectSound(game) {
  const before = await game.page.evaluate('audio.heard');
  await expect
    .poll(async () => {
      await game.press('+');
      return game.page.evaluate('audio.heard');
    })
    .toBeGreaterThan(before);
}

test.use({ expectedComplaints: /Failed to load resource/ });
test.beforeEach(({ page }) => page.addInitScript(standInForIos));

test('sound comes back after an app switch', async ({ game, page }) => {
  await game.open();
  await expectSound(game);
  await page.evaluate('switchApp(true)');
  await page.evaluate('switchApp(false)');
  await expectSound(game);
});

for (const part of ['*.mp3', 'player-*.js']) {
  test(`sound comes after one failed fetch of ${part}`, async ({ game, page }) => {
    await page.route(`**/${part}`, (route) => route.abort(), { times: 1 });
    await Promise.all([page.waitForEvent('requestfailed'), game.open()]);
    await expectSound(game);
  });
}
