import { faults } from './faults.ts';
import { expect, test, WITH_MOTION } from './fixtures.ts';

test.describe('with motion', () => {
  test.use(WITH_MOTION);

  test('a split and a double, by mouse', async ({ game }) => {
    await game.open('?cards=8H,6C,8S,TD,3S,KH,TC,9H');
    await game.click('Add 25', 'Add 100', 'Undo', 'Add 10', 'Add 5');
    await expect(game.button('Deal')).toHaveAccessibleName('Deal 40');
    await game.click('Deal');
    await game.ready();
    await expect(game.table).toContainText('Dealer: 6 of clubs, and one card face down');
    await expect(game.page.locator('body')).not.toContainText('10 of diamonds');
    await game.click('Split', 'Double', 'Stand');
    await expect(game.band).toContainText('You win +120');
    await expect(game.table).toContainText(
      'Hand 1: 8 of hearts, 3 of spades, king of hearts. Total 21. Bet 80. Win, plus 80.',
    );
    await game.expectChips('1,120');
    await expect(game.button('Deal')).toHaveAccessibleName('Deal 40');
  });

  test('the cut card brings a new shoe, with a new fingerprint, before the next bet', async ({ game }) => {
    const ranks =
      'AS,9H,KS,8H,AH,9S,KH,8S,AD,9D,KD,8D,AC,9C,KC,8C,TS,TH,7S,7H,TD,TC,7D,7C,JS,JH,QS,QH,JD,JC,QD,QC,6S,6H,6D,6C,5S,5H,5D,5C';
    await game.open(`?table=1d&cards=${ranks}`);
    await game.choose('Instant');
    const first = await game.fingerprint();
    await game.press(
      'Enter',
      'Enter',
      'Enter',
      'Enter',
      'Enter',
      's',
      'Enter',
      's',
      'Enter',
      's',
      'Enter',
      's',
      'Enter',
      's',
    );
    await game.choose('Fast');
    await game.press('Enter', 's');
    await expect(game.band).toContainText('freshly shuffled');
    await expect(game.button(/^Shoe 2/)).toBeVisible();
    expect(await game.fingerprint()).not.toBe(first);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('insurance and surrender, by touch', async ({ game }) => {
    await game.open('?table=casino&cards=10s,ah,6d,5c');
    for (const name of ['Add 10', 'Add 5', 'Deal', 'Insure']) await game.button(name).tap();
    await expect(game.band).toContainText('insurance is lost: −7.5');
    await game.button('Surrender').tap();
    await game.expectChips('985');
  });
});

test('every key', async ({ game }) => {
  await game.open('?table=casino&cards=8H,AC,8S,6D,2S,KH,2C,5H,AS,AH,KD,9C,TS,9H,6D,9S');
  await game.press('+', '=', 'NumpadAdd', '-', 'NumpadSubtract', 'Space', 'n', '?');
  await expect(game.band).toContainText('Split');
  await game.press('p', 'd', 'h', 's');
  await game.expectChips('1,015');
  await game.press('Enter');
  await expect(game.band).toContainText('Even money?');
  await game.press('y');
  await game.expectChips('1,030');
  await game.press('Enter', 'r');
  await game.expectChips('1,022.5');
});

test('winning a run, playing on, and starting afresh after confirming', async ({ game }) => {
  await game.open(`?bet=500&cards=${'AS,6H,KD,5C,'.repeat(4)}`);
  await game.click('Deal', 'Deal', 'Deal');
  await expect(game.page.getByRole('region', { name: 'You won the run' })).toContainText('Best round+750');
  expect(await faults(game.page)).toEqual([]);
  await game.click('Play on', 'Deal');
  await game.expectChips('4,000');
  await game.click('Settings', 'Start a new run', 'Cancel');
  await game.expectChips('4,000');
  await game.click('Settings', 'Start a new run', 'New run');
  await game.expectChips('1,000');
  await game.openRecord();
  await expect(game.figure('Runs won')).toHaveText('1');
  await expect(game.figure('Fastest win')).toHaveText('3 rounds');
});

test('running out', async ({ game }) => {
  await game.open('?bet=500&cards=6S,TH,5D,TC,2S');
  await game.click('Deal', 'Double');
  await expect(game.page.getByRole('region', { name: 'Out of chips' })).toContainText('You lose 1,000');
  await game.click('New run');
  await game.expectChips('1,000');
  await expect(game.button('Deal')).toHaveAccessibleName('Deal 10');
});

test('the age notice is remembered and stays reachable', async ({ game, page }) => {
  await game.open();
  await page.reload();
  await game.ready();
  await expect(page.getByRole('heading', { name: 'Recommended 18+' })).toBeHidden();
  await game.click('Settings', 'Age notice');
  await page.getByText('About age guidance').click();
  await expect(page.getByText('our own recommendation')).toBeVisible();
  await game.click('Play');
  await game.ready();
});

test('a bad link says what is wrong, as text, and offers the normal game', async ({ game, page, site }) => {
  await page.goto(`${site.game}?cards=8H,<b>zz`);
  await expect(page.getByRole('alert')).toContainText('“<B>ZZ” is not a card');
  await page.getByRole('link', { name: 'Play the normal game' }).click();
  await game.click('Play');
  await game.expectChips('1,000');
});

test.describe('when loading fails', () => {
  test.use({ expectedComplaints: /Failed to|did not load/ });

  for (const part of ['main-*.js', 'table-small-*.webp']) {
    test(`for want of ${part}, it says so and retries`, async ({ game, page, site }) => {
      await page.route(`**/${part}`, (route) => route.abort());
      await page.goto(site.game);
      await expect(page.getByRole('alert')).toContainText('The game did not load');
      await page.unrouteAll();
      await page.getByRole('link', { name: 'Retry' }).click();
      await game.click('Play');
      await game.ready();
    });
  }

  test('the notice shows without any script, and offers a retry in the end', async ({ game, page, site }) => {
    await page.route('**/*.js', (route) => route.abort());
    await page.goto(site.game);
    await expect(page.getByRole('heading', { name: 'Recommended 18+' })).toBeVisible();
    await expect(game.button('Play')).toBeDisabled();
    await expect(page.getByRole('link', { name: 'Retry' })).toBeVisible();
  });
});

test('a practice link can be played again, and left for the saved game', async ({ game, page, site }) => {
  await game.open();
  await game.press('Enter');
  const own = await game.table.textContent();
  await page.goto(`${site.game}?card=A♠ 6♥ K♦ 5♣`);
  await game.click('Deal');
  await game.expectChips('1,015');
  await game.click('Play it again');
  await game.expectChips('1,000');
  await game.click('Deal');
  await game.expectChips('1,015');
  await game.openRecord('Saves');
  await expect(game.button('Back up')).toBeDisabled();
  await game.click('Back to table');
  await game.ready();
  await page.getByRole('link', { name: 'Leave practice' }).click();
  await expect(game.table).toHaveText(own);
});

test('the age notice is not shown twice on the way out of practice, and no address skips it', async ({
  game,
  page,
  site,
}) => {
  await page.goto(`${site.game}#lobby`);
  await expect(game.button('Tournaments')).toBeEnabled();
  await game.open('?cards=AS,9D,KH,7C');
  await game.click('Lobby');
  await expect(page.getByText('Classic · 1,000 of 3,000')).toBeVisible();
});

test.describe('when code that comes later', () => {
  test.use({ expectedComplaints: /Failed to load resource/ });

  test('hangs, the game says so and can go on without it', async ({ game, page }) => {
    await page.route('**/{screens,odds}-*.js', () => {});
    await game.open('?table=2d&cards=9D,7C,7D,9S');
    await game.click('Record');
    await expect(game.dialog('Loading…')).toBeVisible();
    expect(await faults(page)).toEqual([]);
    await game.click('Cancel', 'Deal', 'Hint');
    await expect(game.band).toContainText('Calculating…');
    await game.click('Stand');
    await expect(game.table).toContainText('Round over');
  });

  test('fails, a drill says so and offers a reload', async ({ game, page }) => {
    await page.route('**/odds-*.js', (route) => route.abort());
    await game.open('?cards=9D,7C,7D,9S');
    await game.click('Deal', 'Stand', 'Settings', 'Drills');
    await expect(game.dialog('Drills')).toContainText('did not load');
    await game.click(/^Hard hands/);
    await expect(game.dialog('That did not open')).toContainText('did not load');
    await page.unrouteAll();
    await game.click('Reload', 'Play', 'Settings', 'Drills', /^Hard hands/);
    await expect(game.button('Leave drill')).toBeVisible();
  });
});
