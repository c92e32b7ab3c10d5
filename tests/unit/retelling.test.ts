import { expect, test } from 'vitest';
import { resultBanner } from '../../src/activities/banners.ts';
import { createGame, play, TABLES, tableView } from '../../src/engine/index.ts';
import { frameFor } from '../../src/scenes/table/layout/frame.ts';
import { layOut } from '../../src/scenes/table/layout/layout.ts';
import { describeTable } from '../../src/table/narration.ts';
import { resultSound, writeScript } from '../../src/table/script.ts';
import { t } from '../../src/text/translate.ts';
import { played, words } from './support.ts';

const scriptOf = (game, command) => writeScript(tableView(game), play(game, command).events);

test('the opening four cards overlap and take about a second', () => {
  const game = createGame({ rules: TABLES.classic, seed: '', stack: words('8H 6C 8S 9D') });
  const cards = scriptOf(game, { move: 'deal', bet: 10 }).filter(({ event }) => /card/i.test(event.type));
  expect(cards).toHaveLength(4);
  expect(cards[1].start).toBeLessThan(cards[0].shown);
  expect(cards[3].shown).toBeGreaterThan(0.8);
  expect(cards[3].shown).toBeLessThan(1.2);
  for (const card of cards) expect(card.sounds).toContainEqual({ name: 'land', at: card.shown });
});

test('the balance moves only after the last card has shown', () => {
  const script = scriptOf(played('TS TH 3D 4C KS'), { move: 'stand' });
  const lastCard = script.findLast(({ event }) => event.type === 'dealerCardDealt');
  expect(script.find(({ view }) => view.chips !== 900).start).toBeGreaterThan(lastCard.shown);
});

test.each([
  ['AS 6H KD 5C', '', 'Blackjack +150', 'blackjack'],
  ['TS TH 3D 4C KS', 'stand', 'You win +100', 'win'],
  ['TS TH QD KC', 'stand', 'Tie', 'tie'],
  ['AS KH KD AC', '', 'Tie', 'tie'],
  ['TS AH 9D KC', 'insure', 'You break even', 'tie'],
  ['AS AH KD 9C', 'insure', 'Even money +100', 'blackjack'],
  ['6S KH 5D AC', '', 'Dealer blackjack −100', 'lose'],
  ['TS TH 6D 5C', 'surrender', 'Surrender −50', 'lose'],
  ['TS 9H 6D 9C KS', 'hit', 'Bust −100', 'lose'],
  ['8S 9H 8D 9C 3S 2H AD', 'split double stand', 'You lose 100', 'lose'],
])('%s, %s: %s', (cards, moves, title, sound) => {
  const view = tableView(played(cards, moves, { rules: TABLES.casino }));
  expect([t(resultBanner(view).title), resultSound(view)]).toEqual([title, sound]);
});

test.each(['AS AH KD 9C', 'AS AH KD QC'])(
  'even money on %s is one figure on the band, the felt and in words',
  (cards) => {
    const view = tableView(played(cards, 'insure', { rules: TABLES.casino, bet: 25 }));
    const frame = frameFor(
      { width: 800, height: 450, insets: { top: 0, right: 0, bottom: 0, left: 0 } },
      false,
    );
    const { labels, chips } = layOut(view, { frame, pile: [], shows: { bets: true, livePlay: true } });
    const { title, text } = resultBanner(view);
    expect([t(title), t(text).includes('Insurance')]).toEqual(['Even money +25', false]);
    expect(labels.find(({ key }) => key.startsWith('bet'))).toMatchObject({ caption: 'Win', value: '+25' });
    expect(chips.filter(({ source }) => source === 'dealer').map(({ value }) => value)).toEqual([25]);
    expect(t(describeTable(view).flat())).toMatch(/Bet 25. Even money, plus 25. Round over, plus 25.$/);
  },
);
