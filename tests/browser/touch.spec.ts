import { setTimeout as sleep } from 'node:timers/promises';
import { challengeCode } from '../../src/model/links/challenge.ts';
import { centreOf, expect, player, stopClock, test, WITH_MOTION } from './fixtures.ts';
import { handAmong, pointerOf } from './pointer.ts';

test.use({ hasTouch: true, isMobile: true });

const touchIsReady = (root) => root.locator('.touch-layer').waitFor({ state: 'attached' });
const ring = (root, name) => centreOf(root.getByRole('button', { name: new RegExp(`^${name} spot`) }));

test('chips are dragged to a ring, to another and off the table, and at a tournament', async ({
  game,
  page,
  site,
}) => {
  await game.open('?bet=10');
  await touchIsReady(page);
  const [finger, pen, mouse] = await Promise.all(
    ['touch', 'pen', 'mouse'].map((kind) => pointerOf(page, kind)),
  );
  const chip = (name) => centreOf(game.button(name));
  await finger.drag(await chip('Add 25'), await ring(page, 'Left'));
  await expect(game.button('Left spot, bet 25: take a chip back')).toBeVisible();
  await pen.drag(await ring(page, 'Left'), await ring(page, 'Middle'));
  await expect(game.button('Middle spot, bet 35: take a chip back')).toBeVisible();
  // Neither a chip let go on bare felt, nor one brought back to the rack, is bet.
  await finger.drag(await chip('Add 100'), [120, 200]);
  await mouse.drag(await chip('Add 100'), [120, 200], await chip('Add 100'));
  await mouse.drag(await ring(page, 'Middle'), await chip('Add 5'));
  await expect(game.button('Deal')).toHaveText('Deal 10');
  await game.button('Undo').tap();
  await expect(game.button('Deal')).toHaveText('Deal 35');
  await finger.drag(await chip('Raise to 500'), await ring(page, 'Right'));
  await finger.drag(await chip('Add 5'), await ring(page, 'Right'));
  await expect(game.band).toHaveText('The largest bet is 500.');

  await page.goto(
    `${site.game}?challenge=${challengeCode({ room: 0, seed: '5'.repeat(32), place: 1, chips: 1340 })}`,
  );
  await game.ready();
  const own = await centreOf(page.locator('.felt-target.ring'));
  await finger.drag(await centreOf(page.locator('.chip-tray .chip-100')), own);
  await finger.drag(await centreOf(page.locator('.companion.own .words')), own);
  await expect(page.getByRole('slider')).toHaveValue('135');
  await finger.drag(own, await centreOf(page.getByRole('slider')));
  await expect(page.getByRole('slider')).toHaveValue('35');
});

test.describe('with motion', () => {
  test.use(WITH_MOTION);

  test('taps that skip never bet the chips that appear under them', async ({ game, page, site }) => {
    await page.goto(
      `${site.game}?challenge=${challengeCode({ room: 0, seed: '5'.repeat(32), place: 1, chips: 1340 })}`,
    );
    await game.click('Play');
    const [chip, slider] = [page.locator('.chip-tray .chip-100'), page.getByRole('slider')];
    await chip.waitFor();
    const spot = await centreOf(chip);
    await game.press('Enter');
    await stopClock(page);
    await page.keyboard.press('s');
    await expect(async () => {
      if (await game.button(/^Next/).isVisible()) await page.keyboard.press('Enter');
      await page.touchscreen.tap(...spot);
      await page.clock.runFor(600);
      expect(await chip.isVisible()).toBe(true);
    }).toPass({ intervals: [50], timeout: 20_000 });
    for (const wait of [600, 600, 1600]) {
      await page.touchscreen.tap(...spot);
      await page.clock.runFor(wait);
    }
    await expect(slider).toHaveValue('10');
    await page.touchscreen.tap(...spot);
    await expect(slider).toHaveValue('110');
  });
});

test('hand signals play a round, and nothing else on the felt does', async ({ game, page }) => {
  await game.open('?bet=10&cards=8S,6H,8D,TC,3H,9D,2C,4S,TD');
  await touchIsReady(page);
  const [finger, pen, mouse] = await Promise.all(
    ['touch', 'pen', 'mouse'].map((kind) => pointerOf(page, kind)),
  );
  const label = page.locator('.drag-label');
  const [from, down, across] = [
    [130, 170],
    [130, 290],
    [270, 170],
  ];
  await game.press('Enter');
  const dealt = await game.table.textContent();

  await finger.down(from, down);
  await expect(label).toHaveText('Hit');
  await finger.move(from);
  await expect(label).toBeHidden();
  await finger.up();
  await finger.down(from, down);
  await finger.cancel();
  await finger.down(from, down);
  await finger.secondTaps([600, 200]);
  await finger.up();
  await finger.drag([8, 200], [200, 200]);
  await (await pointerOf(page, 'touch', 60)).drag(from, down);
  await game.ready();
  expect(await game.table.textContent()).toBe(dealt);

  const pair = handAmong([2]);
  await finger.carry(pair.lastCard, [pair.lastCard[0] + 80, pair.lastCard[1]]);
  await expect(game.table).toContainText('Total 11');
  await game.ready();
  const { bet } = handAmong([2, 2]);
  // The hand that holds a pen lies on the glass before it, and comes down again under way.
  await finger.down([650, 250]);
  await pen.down(bet);
  await sleep(230);
  await pen.move([bet[0] - 50, bet[1]]);
  await finger.up();
  await finger.down([650, 250]);
  await pen.up();
  await finger.up();
  await game.expectChips(970);
  await game.ready();
  await mouse.drag(from, down);
  await expect(game.table).toContainText('Total 14');
  await game.ready();

  const third = handAmong(['doubled', 3], 1);
  await finger.carry(third.bet, [third.bet[0] + 50, third.bet[1]]);
  await expect(game.band).toHaveText('You can only double on two cards.');
  await game.choose('Hand signals');
  await finger.drag(from, across);
  await game.choose('Hand signals');
  await game.expectChips(970);
  await finger.drag(from, across);
  await game.expectChips('1,030');
});

test('in a frame, a finger scrolls the host unless it first rests on its cards', async ({ page, site }) => {
  await page.goto(
    `http://127.0.0.1:${site.port}/host?${new URLSearchParams({ game: `${site.game}?cards=2S,6H,3D,TC,4H` })}`,
  );
  const root = page.locator('iframe').contentFrame();
  const game = player(root);
  await game.click('Play', 'Deal');
  await Promise.all([game.ready(), touchIsReady(root)]);
  const finger = await pointerOf(page, 'touch');
  const scrolled = () => page.evaluate(() => scrollY);
  await page.evaluate(() => scrollTo(0, 60));
  const dealt = await game.table.textContent();

  const { x, y } = await page.locator('iframe').boundingBox();
  const lastCard = handAmong([2]).lastCard.map((each, axis) => each + [x, y][axis]);
  await finger.drag(lastCard, [lastCard[0], lastCard[1] + 120]);
  await expect.poll(scrolled).toBe(0);
  expect(await game.table.textContent()).toBe(dealt);

  await page.evaluate(() => scrollTo(0, 60));
  await finger.down(lastCard);
  await sleep(350);
  await finger.move([lastCard[0], lastCard[1] + 120]);
  await finger.up();
  await expect(game.table).toContainText('4 of hearts');
  expect(await scrolled()).toBe(60);

  await game.ready();
  await (await pointerOf(page, 'mouse')).drag([130, 150], [280, 150]);
  await expect(game.button('Deal')).toBeVisible();
});

test('a signal is shown and remembered, and a sweep that skips or outlasts its hand makes no move', async ({
  game,
  page,
}) => {
  const [blackjack, low] = ['AS,6H,KD,5C', '2S,6H,3D,TC'];
  await game.open(`?speed=instant&cards=${blackjack},${blackjack},${low},2H`);
  await touchIsReady(page);
  const [finger, words] = [await pointerOf(page, 'touch'), page.locator('.gesture-words')];
  await game.press('Enter', 'Enter');
  await game.click('Deal');
  await expect(words).toHaveText('To hit, sweep toward yourself.');
  await finger.down([130, 170], [130, 290]);
  await expect(words).toBeHidden();
  await game.press('h');
  await finger.up();
  await game.ready();
  await expect(game.table).toContainText('Total 7.');

  await game.open(`?cards=${low}`);
  await touchIsReady(page);
  await stopClock(page);
  await page.keyboard.press('Enter');
  await page.locator('.dock.moving').waitFor();
  await sleep(400);
  await finger.drag([130, 170], [130, 290]);
  await page.clock.runFor(3000);
  await expect(game.table).toContainText('Total 5.');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('hit');
});

test('the first lesson shows a signal and takes it, but a pinch zooms and a finger then pans', async ({
  game,
  page,
  site,
}) => {
  await page.goto(site.game);
  await game.click('School', 'Start: Your first hand', 'Start', 'Deal');
  await expect(page.getByText('To hit, sweep toward yourself.')).toBeVisible();
  const finger = await pointerOf(page, 'touch');
  await finger.drag([130, 170], [130, 290]);
  await expect(page.getByText('To stand, sweep sideways.')).toBeVisible();

  await finger.spread(handAmong([3]).lastCard);
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
  const left = await page.evaluate(() => visualViewport.offsetLeft);
  await finger.drag([300, 200], [600, 200]);
  await expect.poll(() => page.evaluate(() => visualViewport.offsetLeft)).toBeLessThan(left);
  await expect(game.band).toContainText('Now you have 18');
});
