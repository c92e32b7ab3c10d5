import { readFileSync } from 'node:fs';
import { deliberately, everythingStored, expect, stackedBackup, test } from './fixtures.ts';

const classicHands = JSON.parse(readFileSync('tests/fixtures/hand-ev.json', 'utf8')).tables[0].hands;
const eights = classicHands.find(({ cards, upcard }) => cards === '88' && upcard === '6');
const inChips = (value) => (value * 100).toFixed(2).replace('-', '−');

test('odds, count and coach show only when asked for, with the reference values', async ({ game, page }) => {
  await game.open('?bet=100&cards=8H,6C,8S,TD,KS');
  await game.press('Enter');
  const odds = page.getByRole('region', { name: 'Odds' });
  await expect(odds).toBeHidden();
  await game.choose('Odds', 'Coach', 'Card count');
  await expect(odds.getByRole('listitem').filter({ hasText: 'Stand' })).toContainText(inChips(eights.stand));
  await expect(odds.getByRole('listitem').filter({ hasText: 'Split' })).toContainText(
    inChips(eights.splitCdp),
  );
  await expect(odds).toContainText('A hit busts61%');
  await expect(page.getByText('Count +1 · true 0')).toBeVisible();
  await game.click('Stand');
  await expect(game.band).toContainText('You win +100');
  await expect(game.band).toContainText(
    `Coach: Split was better, by ${inChips(eights.splitCdp - eights.stand)} chips`,
  );
  await expect(game.button('Deal')).toBeEnabled();
});

test('after a split, the coach names the hand that it means', async ({ game }) => {
  await game.open('?cards=8H,6C,8S,TD,3C,9D');
  await game.choose('Coach');
  await game.click('Deal', 'Split', 'Stand');
  await expect(game.band).toContainText('Coach, hand 1: Double was better Hard 11 against a 6');
});

test('beside odds that differ, the hint says that it is only the chart', async ({ game }) => {
  await game.open('?cards=4H,TC,5S,9D,7C');
  await game.choose('Odds');
  await game.click('Deal', 'Hit');
  await expect(game.band).toContainText('Stand beats the chart’s Hit here');
  await game.click('Hint');
  await expect(game.band).toContainText(
    'Hit That is the chart’s move. For the cards really left, Stand is better.',
  );
});

test('a split ace is told nothing about hitting', async ({ game, page }) => {
  await game.open('?table=rsa&cards=AH,6C,AS,5D,AD');
  await game.choose('Odds');
  await game.click('Deal', 'Split');
  await expect(page.getByRole('region', { name: 'Odds' })).toContainText('Split');
  await expect(page.getByText(/A hit busts|Hit takes a card/)).toHaveCount(0);
});

test.describe('without the odds code', () => {
  test.use({ expectedComplaints: /Failed to load resource/ });

  test('the hint still answers at Classic', async ({ game, page }) => {
    await page.route('**/odds-*.js', (route) => route.abort());
    await game.open('?cards=6H,6C,5S,TD');
    await game.click('Deal', 'Hint');
    await expect(game.band).toContainText(
      'Double With one more card, 11 wins more often than it loses against a 6.',
    );
  });
});

test('a custom table shows its edge, and everything follows its rules', async ({ game, page }) => {
  await game.open();
  await game.openTables();
  const edge = page.getByRole('region', { name: 'Custom' }).getByRole('status');
  await expect(edge).toHaveText('House edge 0.41%');
  await deliberately(page.getByRole('radio', { name: '1', exact: true }));
  await deliberately(page.getByRole('switch', { name: 'Late surrender' }));
  await expect(edge).toHaveText('Player’s edge 0.16%');
  await deliberately(page.getByRole('switch', { name: 'Dealer hits soft 17' }));
  await deliberately(page.getByRole('radio', { name: '6 to 5' }));
  await game.click('Sit here: Custom', 'How to play');
  await expect(page.getByRole('dialog')).toContainText(
    /soft 17 takes another card.*1 deck.*a bet of 10 wins 12\./,
  );
  await page.reload();
  await expect(page.getByText('Custom table')).toBeVisible();
  await game.sitAt('Classic');
  await game.openTables();
  await expect(page.getByRole('radio', { name: '6 to 5' })).toBeChecked();
});

test('the hint and the chart agree at a custom table, with the hand marked', async ({ game, page }) => {
  await game.open('?table=1d&cards=5H,6C,3S,TD');
  await game.press('Enter', '?');
  await expect(game.band).toContainText('Double');
  await page.keyboard.press('c');
  await expect(page.locator('[aria-current]')).toContainText('Double, else hit, your hand');
  await expect(page.getByRole('row').filter({ hasText: 'your hand' }).getByRole('rowheader')).toHaveText('8');
});

test('a slip reaches the record, and its drill leaves the run alone', async ({ game, page }) => {
  await game.open();
  await game.restore(stackedBackup('6H,6C,5S,TD,KS,TH,9C,QS,9D'));
  await game.press('Enter', 's', 'Enter', '?', 's');
  await game.openRecord('Decisions');
  await expect(game.figure('On your own')).toContainText('0 of 1');
  await expect(game.figure('With help')).toContainText('1 of 1');
  await expect(page.getByText('Hard 11 against a 6 Stand instead of Double, once')).toBeVisible();
  await expect(page.locator('.parts li').last()).toHaveText('Your result+20');
  const saved = async () => (await everythingStored(page))[0].find((entry) => entry.shoe);
  const before = await saved();

  await game.click(/^My mistakes/, 'Hit');
  await expect(page.getByRole('heading', { name: 'Double, not Hit' })).toBeVisible();
  await game.click('Next', 'Double');
  await expect(page.getByText('3/3 1 right')).toBeVisible();
  await game.click('Double');
  await expect(page.getByRole('region', { name: 'All learned' })).toContainText('2 of 3');
  await game.click('Leave drill', 'Back to table');
  await game.expectChips('1,020');
  expect(await saved()).toEqual(before);
});

test('the true count is rounded down', async ({ game, page }) => {
  // Three low cards with 101 unseen are 1.54 a deck, and one high card too many is -0.51.
  for (const [cards, count] of [
    ['2S,3H,4D,9C', 'Count +3 · true +1'],
    ['TS,8H,7D,9C', 'Count −1 · true −1'],
  ]) {
    await game.open(`?table=2d&cards=${cards}`);
    await game.choose('Card count');
    await game.press('Enter');
    await expect(page.getByText(count, { exact: true })).toBeVisible();
  }
});
