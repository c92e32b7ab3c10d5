import { centreOf, expect, stopClock, test, WITH_MOTION } from './fixtures.ts';

const LOW_CARDS = '?cards=2S,9H,2D,9C,2H,2C,3S,3H';

test.describe('during an animation', () => {
  test.use(WITH_MOTION);

  for (const input of ['tap', 'key']) {
    test(`a ${input} finishes it and does nothing else`, async ({ game, page }) => {
      await game.open(LOW_CARDS);
      await stopClock(page);
      await page.keyboard.press('Enter');
      await page.clock.runFor(500);
      await expect(game.table).not.toContainText('2 of diamonds');
      await expect(game.button('Hit')).toBeDisabled();
      if (input === 'tap') await page.mouse.click(...(await centreOf(game.button('Hit'))));
      else await page.keyboard.press('h');
      await expect(game.table).toContainText('2 of spades, 2 of diamonds. Total 4');
      await page.clock.runFor(1500);
      await expect(game.table).toContainText('Total 4');
      await expect(game.button('Hit')).toBeEnabled();
    });
  }

  test('nothing gives the result away', async ({ game, page }) => {
    await game.open('?cards=TS,TH,3D,4C,KS');
    await game.press('Enter');
    await stopClock(page);
    await page.keyboard.press('s');
    await page.clock.runFor(700);
    await expect(game.table).toContainText('4 of clubs');
    await game.expectChips('990');
    await expect(page.locator('body')).not.toContainText(/king of spades|Win,|You win/);
    await expect(game.button('Deal')).toBeHidden();
  });

  test('turning the screen ends it at the right layout', async ({ game, page }) => {
    await game.open(LOW_CARDS);
    await page.keyboard.press('Enter');
    await page.setViewportSize({ width: 450, height: 800 });
    await game.click('Hit');
    await expect(game.table).toContainText('Total 6');
    await expect(game.button('Stand')).toBeInViewport({ ratio: 1 });
  });
});

for (const speed of ['Normal', 'Instant']) {
  test(`frantic tapping at ${speed} speed makes one move, and leaves the next bet and round alone`, async ({
    game,
    page,
  }) => {
    await game.open('?cards=2S,9H,2D,9C,2H');
    await game.choose(speed);
    await game.press('Enter');
    const [hit, stand, split] = await Promise.all(
      ['Hit', 'Stand', 'Split'].map((name) => centreOf(game.button(name))),
    );
    await stopClock(page);
    const tapAway = async (spots) => {
      for (const spot of spots) {
        await page.mouse.click(...spot);
        await page.clock.runFor(180);
      }
      await page.clock.runFor(1000);
    };
    await tapAway(Array(8).fill(hit));
    await expect(game.table).toContainText('Total 6.');
    await tapAway([stand, stand, stand, split, split, hit, split, stand]);
    await expect(game.table).toContainText('Round over');
    await expect(game.button('Deal')).toHaveAccessibleName('Deal 10');
    await game.expectChips('990');
  });
}

test('buttons keep their places, and a move that is not allowed says why', async ({ game }) => {
  await game.open(`${LOW_CARDS}&table=casino`);
  await game.press('Enter');
  const places = () =>
    Promise.all(
      ['Hint', 'Double', 'Hit', 'Stand', 'Split', 'Surrender'].map((name) => game.button(name).boundingBox()),
    );
  const before = await places();
  await game.press('h');
  expect(await places()).toEqual(before);
  await expect(game.button('Double')).toBeDisabled();
  await game.button('Double').click({ force: true });
  await expect(game.band).toContainText('only double on two cards');
  await game.press('r');
  await expect(game.band).toContainText('only surrender as your first move');
});

test('Enter deals after a mouse click, but works a button reached by Tab', async ({ game, page }) => {
  await game.open('?cards=AS,6H,KD,5C,AS,6H,KD,5C');
  await game.click('Double the bet');
  await game.press('Enter');
  await game.expectChips('1,030');
  await game.click('How to play');
  await expect(game.dialog('How to play')).toBeVisible();
  await game.press('Escape');
  // The table ignores a key that comes at once after the one that uncovered it.
  await page.locator('dialog').waitFor({ state: 'detached' });
  await game.press('Space');
  await game.expectChips('1,060');
  await page.keyboard.press('Tab');
  await expect(game.button('Mute')).toBeFocused();
  await game.press('Enter');
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await game.expectChips('1,060');
});

test('the focus stays with a keyboard player, and is never put on a move', async ({ game, page }) => {
  await game.open('?cards=TS,9H,9D,9C');
  await game.press(...Array(11).fill('Tab'));
  await expect(game.button('Deal')).toBeFocused();
  await game.press('Enter');
  const controls = page.getByRole('group', { name: 'Controls' });
  await expect(controls).toBeFocused();
  await page.waitForTimeout(600);
  await game.press('Space');
  await expect(game.table).toContainText('Total 19. Bet 10.');
  await game.press('Tab', 'Tab', 'Tab', 'Tab');
  await expect(game.button('Stand')).toBeFocused();
  await game.press('Space');
  await expect(game.band).toContainText('You win');
  await expect(controls).toBeFocused();
  await game.button('Record').press('Enter');
  await expect(page.getByRole('heading', { name: 'Record' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(controls).toBeFocused();
});

test('the letter keys', async ({ game, page, context }) => {
  await game.open(LOW_CARDS);
  await game.press('Enter');

  await test.step('a held key makes one move', async () => {
    for (let repeat = 0; repeat < 3; repeat++) {
      await page.keyboard.down('h');
      await game.ready();
    }
    await expect(game.table).toContainText('Total 6.');
    await page.keyboard.up('h');
  });

  await test.step('a Cyrillic layout plays by the keys’ places', async () => {
    const devtools = await context.newCDPSession(page);
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'р', code: 'KeyH', text: 'р' });
    await expect(game.table).toContainText('Total 8.');
  });

  await test.step('browser shortcuts pass through', async () => {
    await page.evaluate(() => {
      window.prevented = [];
      addEventListener('keydown', (event) => {
        if (event.defaultPrevented) window.prevented.push(event.key);
        event.preventDefault();
      });
    });
    await game.press('Control+s', 'Control+p', 'Meta+d', 'Control+-', 'Control+=', 'Shift+H');
    expect(await page.evaluate('prevented')).toEqual(['H']);
    await expect(game.table).toContainText('Total 11.');
  });

  await test.step('they can be switched off', async () => {
    await game.choose('Letter keys');
    await game.press('h', 's');
    await expect(game.table).toContainText('Total 11.');
    await expect(game.button('Stand')).toBeEnabled();
  });
});

test('Deal shows Enter only while Enter would deal, and the age notice takes the focus', async ({
  game,
  page,
}) => {
  await game.open(LOW_CARDS);
  await game.button('Settings').press('Enter');
  await expect(game.dialog('Settings')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(game.button('Settings')).toBeFocused();
  await expect(game.button('Deal')).not.toHaveAttribute('aria-keyshortcuts');
  await expect(game.button('Deal').locator('kbd')).toHaveCount(0);
  await game.ready();
  await page.keyboard.press('Enter');
  await expect(game.dialog('Settings')).toBeVisible();
  await page.keyboard.press('Tab');
  await game.button('Age notice').press('Enter');
  await expect(game.button('Play')).toBeFocused();
  await game.click('Play');
  await expect(game.button('Deal')).toHaveAttribute('aria-keyshortcuts', 'Enter');
});
