import { expect, test } from 'vitest';
import { answer, isAsking, lessonTab } from '../support/counting-support.ts';
import { stackedTab } from '../support/headless.ts';

const CARD = /(?:\d+|ace|jack|queen|king) of (?:spades|hearts|diamonds|clubs)/gi;
const DEAL = '2H 9S 4D 6C 3S TD 5H';

test.each([{ countMode: 'hidden' }, { countMode: 'quiz' }, { cardTags: true }])(
  'a listener who counts (%j) hears no card but those on the table',
  async (settings) => {
    const tab = await stackedTab(DEAL, { settings: { company: 2, count: true, ...settings } });
    await tab.play('enter');
    const { dealer, spots } = tab.view();
    const onTable = dealer.length + spots.flatMap(({ hands }) => hands[0].cards).length;
    tab.heard.length = 0;
    tab.readTable();
    expect(tab.heard.join(' ').match(CARD)).toHaveLength(onTable);
    expect(tab.heard.join(' ')).toMatch(/Player 1: .*Player 2: |Player 2: .*Player 1: /);
  },
);

test('to anyone else, a figure’s name is that of a hand', async () => {
  const tab = await stackedTab(DEAL, { settings: { company: 2 } });
  await tab.play('enter');
  expect(tab.heard).toContain('Hand of Judith, in play: 2 of hearts, 3 of spades.');
});

test('a lesson names the button that it waits at, after each round’s cards', async () => {
  const tab = await lessonTab('running', 'classic', { tablePace: 'own' });
  expect(tab.heard.at(-1)).toBe('Start?');
  let waits = 0;
  for (let step = 0; step < 20; step++) {
    tab.heard.length = 0;
    await (isAsking(tab) ? answer(tab, 20) : tab.play('enter'));
    if (tab.table.controls.value.name !== 'counting-round') continue;
    waits++;
    expect(tab.heard.filter((line) => line === 'Continue?')).toHaveLength(1);
    expect(tab.heard.at(-1)).toBe('Continue?');
  }
  expect(waits).toBeGreaterThan(1);
});

test('the button that turns a deck is not named between its cards', async () => {
  const tab = await lessonTab('deck', 'classic', { deckPace: 'own' });
  await tab.play('enter enter');
  tab.heard.length = 0;
  await tab.play('enter enter enter');
  expect(tab.heard.map((line) => line.replaceAll(CARD, 'card'))).toEqual(['card.', 'card.', 'card.']);
});

test('a run’s endings and its new start are heard', async () => {
  const won = await stackedTab('AS 6H KD 5C AH 6D KS 5S AD 6S KH 5H', { bet: 500 });
  await won.play('enter enter enter');
  expect(won.heard).toContain('You won the run. From 1,000 chips to 3,250.');

  const lost = await stackedTab('6S TH 5D TC 2S', { bet: 500 });
  await lost.play('enter double enter');
  expect(lost.heard).toContain('Out of chips. A new run is free, and your record stays.');
  expect(lost.heard).toContain('New run. You have 1,000 chips.');
});
