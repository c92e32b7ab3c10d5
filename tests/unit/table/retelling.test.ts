import { expect, test } from 'vitest';
import { createGame, inRound, play, TABLES, tableView } from '../../../src/core/engine/index.ts';
import { resultBanner } from '../../../src/table/banners.ts';
import { describeTable } from '../../../src/table/narration.ts';
import { frameFor } from '../../../src/table/scene/layout/frame.ts';
import { layOut } from '../../../src/table/scene/layout/layout.ts';
import { writeScript } from '../../../src/table/script.ts';
import { t } from '../../../src/text/translate.ts';
import { played, spotsOf, words } from '../support/support.ts';

const scriptOf = (game, command) => writeScript(tableView(game), play(game, command).events);

test('the opening four cards overlap and take about a second', () => {
  const game = createGame({ rules: TABLES.classic, seed: '', stack: words('8H 6C 8S 9D') });
  const cards = scriptOf(game, { move: 'deal', bet: 10 }).filter(({ event }) => /card/i.test(event?.type));
  expect(cards).toHaveLength(4);
  expect(cards[1].start).toBeLessThan(cards[0].shown);
  expect(cards[3].shown).toBeGreaterThan(0.8);
  expect(cards[3].shown).toBeLessThan(1.2);
  for (const card of cards) expect(card.sounds).toContainEqual({ name: 'land', at: card.shown });
});

const beatOf = (script, name) => script.findLast(({ kind, event }) => (event?.type ?? kind) === name);
const dealt = (cards, bet, rules = TABLES.classic) =>
  scriptOf(createGame({ rules, seed: '', stack: words(cards) }), { move: 'deal', bet });

test.each([
  ['a win', () => scriptOf(played('TS TH 3D 4C KS'), { move: 'stand' }), 1100],
  ['a blackjack', () => dealt('AS 6H KD 5C', 100), 1150],
  [
    'insurance that wins',
    () => scriptOf(played('TS AH 9D KC', '', { rules: TABLES.casino }), { move: 'insure' }),
    1000,
  ],
])('%s is told, then paid, and only then counted', (_, write, chips) => {
  const script = write();
  const [result, collect] = ['roundEnded', 'collect'].map((name) => beatOf(script, name));
  const rise = script.find((beat, index) => beat.balance.chips > script[index - 1]?.balance.chips);
  expect(script.slice(-3).map(({ kind }) => kind)).toEqual(['event', 'pay', 'collect']);
  expect([rise, rise.balance.chips]).toEqual([collect, chips]);
  expect(rise.balance.at).toBeGreaterThan(result.shown + 0.5);
});

test.each([
  ['blackjack', () => dealt('AS TH KD 5C', 100)],
  ['twentyOne', () => scriptOf(played('6S 9H 5D 9C KS'), { move: 'double' })],
  ['bust', () => scriptOf(played('TS 9H 6D 9C KS'), { move: 'hit' })],
])('%s is answered as its card lands', (kind, write) => {
  const beat = write().find(({ reaction }) => reaction);
  expect(beat.reaction.kind).toBe(kind);
  expect(beat.sounds).toContainEqual({ name: kind, at: beat.shown });
});

test('the dealer is slower over a large bet, and no slower for the card that is coming', () => {
  const timing = (cards, bet) =>
    beatOf(scriptOf(played(cards, '', { bet }), { move: 'stand' }), 'dealerCardDealt').shown;
  expect(timing('TS TH 9D 6C KS', 500)).toBeGreaterThan(timing('TS TH 9D 6C KS', 10) + 1);
  expect(timing('TS TH 9D 6C KS', 500)).toBe(timing('TS TH 9D 6C 5S', 500));
});

test('computer players say each move before it is made, and a round of five takes about ten seconds', () => {
  const stack = words('TS 9S 5S TH 8S 7C 7D 3D 6D TD 8D TC 6H 9H 2H 3H');
  let game = createGame({ rules: TABLES.classic, seed: '', others: [500, 500, 500, 500], stack });
  const [before, events] = [tableView(game), []];
  const moves = words('stand hit stand double stand stand').map((move) => ({ move }));
  for (const command of [{ move: 'deal', spots: spotsOf('1:10 2:10 3:10 4:10 0:10') }, ...moves]) {
    const result = play(game, command);
    events.push(...result.events);
    ({ game } = result);
  }
  const script = writeScript(before, events);
  expect(inRound(game)).toBe(false);
  expect(script.filter(({ kind }) => kind === 'word').map(({ word }) => `${word.spot} ${word.move}`)).toEqual(
    ['0 stand', '1 hit', '1 stand', '2 double', '3 stand'],
  );
  expect(script.at(-1).start).toBeLessThan(11);
});

test.each([
  ['TS 7H 6D 4C KS', 'stand', 'Dealer’s 21 beats 16.'],
  ['TS 9H TD 9C', 'stand', 'Your 20 beats the dealer’s 18.'],
  ['TS TH 3D 4C KS', 'stand', 'The dealer busts with 24.'],
  ['TS 9H 6D 9C KS', 'hit', '26 is over 21.'],
  ['8S 9H 8D 9C 5S TH 6D TD', 'split hit hit', 'Hands: 2 bust.'],
  ['TS KH 9D AC', '', 'A blackjack beats your 19.'],
  ['8S 9H 8D 9C 3S TH TD', 'split double stand', 'The dealer has 18. Hands: 1 won, 1 tied.'],
])('%s, %s: %s', (cards, moves, why) =>
  expect(t(resultBanner(tableView(played(cards, moves))).text)).toBe(why),
);

test.each([
  ['AS 6H KD 5C', '', 'Blackjack +150', 'goodWin'],
  ['TS TH 3D 4C KS', 'stand', 'You win +100', 'goodWin'],
  ['TS TH QD KC', 'stand', 'Tie', 'tie'],
  ['AS KH KD AC', '', 'Tie', 'tie'],
  ['TS AH 9D KC', 'insure', 'You break even', 'tie'],
  ['AS AH KD 9C', 'insure', 'Even money +100', 'goodWin'],
  ['6S KH 5D AC', '', 'Dealer blackjack −100', 'lose'],
  ['TS TH 6D 5C', 'surrender', 'Surrender −50', 'lose'],
  ['TS 9H 6D 9C KS', 'hit', 'Bust −100', 'lose'],
  ['8S 9H 8D 9C 3S 2H AD', 'split double stand', 'You lose 100', 'lose'],
])('%s, %s: %s', (cards, moves, title, sound) => {
  const view = tableView(played(cards, moves, { rules: TABLES.casino }));
  const before = words(moves).slice(0, -1).join(' ');
  const script = moves
    ? scriptOf(played(cards, before, { rules: TABLES.casino }), { move: words(moves).at(-1) })
    : dealt(cards, 100, TABLES.casino);
  expect([t(resultBanner(view).title), beatOf(script, 'roundEnded').sounds[0].name]).toEqual([title, sound]);
});

test.each(['AS AH KD 9C', 'AS AH KD QC'])(
  'even money on %s is one figure on the band, the felt and in words',
  (cards) => {
    const view = tableView(played(cards, 'insure', { rules: TABLES.casino, bet: 25 }));
    const frame = frameFor(
      { width: 800, height: 450, insets: { top: 0, right: 0, bottom: 0, left: 0 } },
      false,
    );
    const { labels, chips } = layOut(view, {
      frame,
      bets: null,
      company: [],
      shows: { bets: true, betsBy: 'rack' },
    });
    const { title, text } = resultBanner(view);
    expect([t(title), t(text).includes('Insurance')]).toEqual(['Even money +25', false]);
    expect(labels.find(({ key }) => key.startsWith('bet'))).toMatchObject({ caption: 'Win', value: '+25' });
    expect(chips.filter(({ source }) => source === 'dealer').map(({ value }) => value)).toEqual([25]);
    expect(t(describeTable(view).flat())).toMatch(/Bet 25. Even money, plus 25. Round over, plus 25.$/);
  },
);
