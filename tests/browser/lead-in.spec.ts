import { expect, setHidden, test, WITH_MOTION } from './fixtures.ts';

test.use({ ...WITH_MOTION, expectedComplaints: /Failed to load resource/ });

/** Gives the page `cards()`, the card sprites in sight, through Pixi's hook for its developer tools. */
function watchTheFelt() {
  const within = (node) => (node.face ? [node] : node.children.flatMap(within));
  window.__PIXI_RENDERER_INIT__ = (renderer) =>
    (window.cards = () => within(renderer.lastObjectRendered).filter(({ alpha }) => alpha > 0));
  window.sounds = 0;
  const { start } = Object.getOwnPropertyDescriptors(AudioBufferSourceNode.prototype);
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.buffer?.duration > 1) window.sounds++;
    start.value.apply(this, times);
  };
}

/** A transaction that stays open until `isHeld` is false keeps the game's own waiting. */
const holdStorage = () =>
  new Promise((resolve) => {
    window.isHeld = true;
    indexedDB.open('soft-seventeen').onsuccess = ({ target }) => {
      const state = target.result.transaction('state', 'readwrite').objectStore('state');
      const stay = () => window.isHeld && (state.get('save').onsuccess = stay);
      resolve(void stay());
    };
  });

const faces = (page) => page.evaluate('cards().map(({ face }) => face)');
const untilLanded = (page) => page.waitForFunction('cards()[0]?.x < innerWidth / 2 && !cards()[0].pose.lift');

test.beforeEach(({ page }) => page.addInitScript(watchTheFelt));

test('a card waits face down for its save, through a skip, a resize and a hidden tab', async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(holdStorage);
  const spoken = await page.locator('#announcer').textContent();
  await game.click('Deal');
  await untilLanded(page);
  await page.keyboard.press('Enter');
  await page.setViewportSize({ width: 700, height: 450 });
  await setHidden(page, true);
  await setHidden(page, false);
  await page.waitForFunction('document.querySelector("#stage").width === 700');
  expect([await faces(page), await page.evaluate('sounds')]).toEqual([['back'], 0]);
  await expect(page.locator('#announcer')).toHaveText(spoken);
  await game.expectChips('1,000');

  await page.evaluate('window.first = cards()[0], isHeld = false');
  await page.waitForFunction('cards().length === 4 && sounds > 0');
  expect(await page.evaluate('[cards().includes(first), first.pose.turn]')).toEqual([true, 1]);
});

test('it goes back to the shoe if the deal can’t be made', async ({ game, page }) => {
  // Company at a custom table needs the odds.
  let refuse;
  const refused = new Promise((resolve) => (refuse = resolve));
  await page.route('**/odds-*.js', (route) => refused.then(() => route.abort()));
  await game.open('?table=2d-h17&company=1&cards=AS');
  await game.click('Deal');
  await untilLanded(page);
  await page.evaluate('window.first = cards()[0].pose');
  refuse();
  await page.waitForFunction('cards().length === 0');
  expect(await page.evaluate('[first.x > innerWidth * 0.7, first.turn]')).toEqual([true, 0]);
  await expect(game.band).toContainText(/connection/i);
  await game.expectChips('1,000');
});
