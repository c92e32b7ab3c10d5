import { centreOf, expect, SAMPLE_BACKUP, stackedBackup, stopClock, test, WITH_MOTION } from './fixtures.ts';

const TWENTY = 'TS,9H,QD,9C,5S';

/** Presses twice, 200 ms apart by the page's stopped clock. In between, `uncovered` comes into view. */
async function twice(page, press, uncovered) {
  await stopClock(page);
  await press();
  await page.clock.runFor(200);
  await expect(uncovered).toBeVisible();
  await press();
  await page.clock.runFor(1500);
  await page.clock.resume();
}

test.describe('by key', () => {
  for (const [first, second] of [
    ['Enter', 'Enter'],
    ['Space', 'Space'],
    ['Enter', 'Space'],
  ]) {
    test(`${first} and ${second} on Play deal nothing`, async ({ game, page, site }) => {
      await page.goto(site.game);
      await expect(game.button('Play')).toBeFocused();
      const keys = [first, second];
      await twice(page, () => page.keyboard.press(keys.shift()), game.button('Deal'));
      await expect(game.table).toContainText('No cards');
    });
  }

  test('Enter twice on the chart’s Close neither deals nor hits', async ({ game, page }) => {
    await game.open(`?cards=${TWENTY}`);
    for (const table of ['No cards', 'Total 20.']) {
      // The focus comes back to a button that the player had tabbed to.
      await game.button(table === 'No cards' ? 'Deal' : 'Hit').focus();
      await page.keyboard.press('c');
      await game.button('Close').focus();
      await twice(page, () => page.keyboard.press('Enter'), game.chips);
      await expect(game.table).toContainText(table);
      if (table === 'No cards') await game.click('Deal');
      await game.ready();
    }
  });

  test('Enter twice on Sit here deals nothing', async ({ game, page }) => {
    await game.open();
    await game.openTables();
    await game.button('Sit here: Casino').focus();
    await twice(page, () => page.keyboard.press('Enter'), game.chips);
    await expect(page.getByText('Casino table', { exact: true })).toBeVisible();
    await expect(game.table).toContainText('No cards');
  });

  test('Escape twice leaves one thing', async ({ game, page }) => {
    await game.open();
    await game.restore(SAMPLE_BACKUP);
    await game.openRecord('Rounds');
    await game.click(/^Round 60/);
    await expect(game.dialog('Round 60')).toBeVisible();
    const heading = page.getByRole('heading', { name: 'Record' });
    await twice(page, () => page.keyboard.press('Escape'), heading);
    await expect(heading).toBeVisible();
  });
});

for (const input of ['touch', 'mouse']) {
  test.describe(`by ${input}`, () => {
    test.use({ viewport: { width: 320, height: 568 }, hasTouch: input === 'touch' });
    const press = (page, spot) => () =>
      input === 'touch' ? page.touchscreen.tap(...spot) : page.mouse.click(...spot);
    const isOver = async (locator, [x, y]) => {
      const box = await locator.boundingBox();
      return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
    };

    /** A point of `upper` that lies over one of `lower`, which are the boxes of buttons. */
    async function overlap(upper, lower) {
      for (const spot of lower) if (await isOver(upper, spot)) return spot;
      throw new Error('Nothing lies under it, so this test would prove nothing.');
    }
    const dockSpots = async (page) => {
      const boxes = await Promise.all(
        (await page.locator('.dock :is(.chip, .double, .split)').all()).map((each) => each.boundingBox()),
      );
      return boxes.flatMap(({ x, y, width, height }) =>
        [0.2, 0.5, 0.8].map((down) => [x + width / 2, y + height * down]),
      );
    };

    test('twice on Play adds no chip and makes no move', async ({ game, page }) => {
      await game.open();
      await game.restore(stackedBackup(TWENTY));
      for (const unchanged of [game.button('Deal 10'), game.table.getByText('Total 20. Bet 10.')]) {
        const spots = await dockSpots(page);
        await game.click('Settings', 'Age notice');
        await twice(page, press(page, await overlap(game.button('Play'), spots)), game.chips);
        await expect(unchanged).toBeAttached();
        await game.press('Enter');
      }
    });

    test('twice on Change table, on Sit here or on an empty ring does only that', async ({ game, page }) => {
      await game.open();
      const [spots, way] = [await dockSpots(page), await game.tablesButton.boundingBox()];
      const heading = page.getByRole('heading', { name: 'Tables' });
      await twice(page, press(page, [way.x + 20, way.y + 4]), heading);
      await expect(heading).toBeVisible();

      const sit = game.button('Sit here: Strip');
      await sit.evaluate((button, y) => {
        const { top, height } = button.getBoundingClientRect();
        button.closest('.sheet-body').scrollBy(0, top + height / 2 - y);
      }, spots[1][1]);
      await twice(page, press(page, await overlap(sit, spots)), game.chips);
      await expect(page.getByText('Strip table', { exact: true })).toBeVisible();
      await expect(game.button('Deal 10')).toBeVisible();
      await expect(game.button('Undo')).toBeDisabled();

      const ring = await centreOf(game.button('Left spot: bet here'));
      await twice(page, press(page, ring), game.button('Deal 20'));
      await expect(game.button('Deal')).toHaveAccessibleName('Deal 20');
      await press(page, ring)();
      await expect(game.button('Deal')).toHaveAccessibleName('Deal 10');
    });

    test('twice on Leave drill or on Settings does only that', async ({ game, page }) => {
      await game.open();
      await game.click('Settings', 'Drills', /^Hard hands/);
      // No hand is answered, since a right answer deals the next, and a tap then only ends the deal.
      await expect(game.button('Stand')).toBeEnabled();
      await twice(page, press(page, await centreOf(game.button('Leave drill'))), game.button('Deal'));
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await twice(page, press(page, await centreOf(game.button('Settings'))), game.dialog('Settings'));
      await expect(game.dialog('Settings')).toBeVisible();
    });
  });
}

test.describe('tapping on and on', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  async function keepTapping(page, spot, pace) {
    for (let tap = 0; tap < 4; tap++) {
      await page.clock.fastForward(pace);
      await page.touchscreen.tap(...spot);
    }
  }

  test('stays on a won run, where a new one asks first', async ({ game, page }) => {
    await game.open('?chips=2500&bet=500&cards=TS,TH,6D,9C,5S');
    await game.press('Enter');
    const spot = await centreOf(game.button('Hit'));
    await stopClock(page);
    await expect(async () => {
      await keepTapping(page, spot, 300);
      expect(await game.button('New run').isVisible()).toBe(true);
    }).toPass({ intervals: [10] });
    for (const pace of [200, 600, 1200]) await keepTapping(page, spot, pace);
    await expect(game.button('New run')).toBeDisabled();
    await page.clock.fastForward(2000);
    await page.touchscreen.tap(...spot);
    await expect(game.dialog('Start a new run?')).toContainText('Your 3,000 chips become 1,000');
  });

  test('misses a question’s dangerous button', async ({ game, page }) => {
    await game.open('?chips=2500&cards=TS');
    await game.click('Settings', 'Start a new run');
    await game.button('New run').click({ trial: true });
    const [, y] = await centreOf(game.button('New run'));
    await game.click('Cancel', 'Settings');
    // Wherever a screen's size and scrolling may have put the button that asks.
    await game.button('Start a new run').evaluate((button, top) => {
      button.closest('.dialog-body').style.paddingBottom = '100vh';
      button.closest('.dialog-body').scrollBy(0, button.getBoundingClientRect().top + 20 - top);
    }, y);
    const { x, width } = await game.button('Start a new run').boundingBox();
    await stopClock(page);
    await keepTapping(page, [x + width - 10, y], 2000);
    await game.button('New run').click({ trial: true });
    const box = await game.button('New run').boundingBox();
    expect(box.y + box.height).toBeLessThan(y - 20);
    await game.expectChips('2,500');
  });
});

test.describe('deliberate input', () => {
  test.use(WITH_MOTION);

  test('taps on a chip that start during the payout all count once it is there', async ({ game, page }) => {
    await game.open('?cards=TS,9H,QD,9C');
    const chip = await centreOf(game.button('Add 5'));
    await game.press('Enter');
    await stopClock(page);
    await page.keyboard.press('s');
    await expect(async () => {
      await page.clock.runFor(100);
      expect(await game.table.textContent()).toContain('Win, plus 10');
    }).toPass({ intervals: [10] });
    const isOnShow = await game.button('Add 5').isVisible();
    for (let tap = 0; tap < 7; tap++) {
      await page.mouse.click(...chip);
      await page.clock.runFor(400);
    }
    await expect(game.button('Deal')).toHaveAccessibleName(isOnShow ? 'Deal 35' : 'Deal 30');
  });

  test('two quick taps on a chip, or on its neighbour, all count', async ({ game }) => {
    await game.open();
    await game.button('Add 5').dblclick();
    await game.button('Add 10').click();
    await expect(game.button('Deal')).toHaveAccessibleName('Deal 20');
  });

  test('M mutes during an animation, which plays on', async ({ game, page }) => {
    await game.open(`?cards=${TWENTY}`);
    await stopClock(page);
    await page.keyboard.press('Enter');
    await expect(page.locator('.dock.moving')).toBeVisible();
    await page.keyboard.press('m');
    await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
    await expect(game.table).not.toContainText('queen');
  });
});
