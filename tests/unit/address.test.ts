import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TABLES } from '../../src/engine/index.ts';
import { normalGameLink, parseAddress, practiceLink } from '../../src/links/address.ts';
import { fullTableCode, parseTable, tableCode } from '../../src/links/table-code.ts';
import { t } from '../../src/text/translate.ts';
import { anyRules, seeded } from './support.ts';

test.each([
  '?cards=8H,TC,8S,9D',
  '?cards=8h,10c,8s,9d',
  '?CARDS=8H+TC%208S,%209D,',
  '?cards=8♥,10♣,8♠,9♦',
  '?cards=8%E2%99%A5%EF%B8%8F 10♣️ 8 ♠ 9♢',
  '?cards=8H10C8S9D',
  '?card=8H,TC,8S,9D',
  '?slot=a&amp;cards=8H,TC,8S,9D',
  '?utm_source=x&cards=8H;TC;8S;9D.',
])('%s is read as typed', (search) => {
  expect(parseAddress(search).practice).toEqual({
    rules: TABLES.classic,
    cards: ['8H', 'TC', '8S', '9D'],
    chips: 1000,
    bets: [10],
    company: 0,
  });
});

test.each([
  ['?cards=8H,1X', '“1X” is not a card'],
  ['?cards=8,10', '“8” is not a card'],
  ['?cards=', 'lists no cards'],
  ['?cards=AS,AS&table=1d', 'more of AS than the 1'],
  ['?cards=AS&bet=12', 'multiple of 5'],
  ['?cards=AS&bet=lots', '“lots” is not a bet'],
  ['?cards=AS&chips=5', '“5” is not a balance'],
  ['?cards=AS&chips=40&bet=50', 'more chips than you have'],
  ['?cards=AS&chips=40&bet=25,25', 'more chips than you have'],
  ['?cards=AS&bet=10,10,10,10', 'too many spots'],
  ['?cards=AS&bet=10,10&company=4', 'seats 5 in all'],
  ['?cards=AS&table=single&bet=10,10,10', 'seats 2 in all'],
  ['?cards=AS&company=many', '“many” is not a number of other players'],
  ['?crads=8H,10C', '“crads” is not an option'],
  ['?8H,TC', 'is not an option'],
  ['?table=vegas', '“vegas” is not a table'],
  ['?table=1d-2d', 'already names'],
  [`?cards=${'AS,'.repeat(5000)}`, 'longer than any shoe'],
])('%s names its fault', (search, words) => expect(t(parseAddress(search).problem)).toContain(words));

test('a table, a slot and muting are read without making a practice game', () => {
  expect(parseAddress('?table=Casino&muted&slot=left')).toEqual({
    table: TABLES.casino,
    ignored: [],
    muted: true,
    slot: 'left',
  });
  expect(parseAddress('?muted=false').muted).toBe(false);
  expect(parseAddress('?table=casino H17 2d').table).toEqual({
    ...TABLES.casino,
    dealerHitsSoft17: true,
    decks: 2,
  });
});

test('the named tables, and the words for the hole card and the cut card, are read', () => {
  expect(parseAddress('?table=European').table).toEqual({
    ...TABLES.classic,
    insurance: true,
    holeCard: false,
    doubleOn: '9-11',
    maxHands: 2,
  });
  expect(parseTable('nohole-pen50')).toEqual({ ...TABLES.classic, holeCard: false, penetration: 50 });
  for (const [name, rules] of Object.entries(TABLES)) expect(tableCode(rules)).toBe(name);
});

test('every table survives a practice link', () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      const setup = {
        rules,
        chips: 2012.5,
        ...(rules.decks > 1 ? { bets: [25, 10, 500], company: 2 } : { bets: [25], company: 1 }),
        cards: ['AS', 'KD'],
      };
      const link = practiceLink('https://example.org/game/?slot=a#b', setup);
      expect(parseAddress(new URL(link).search).practice).toEqual(setup);
      expect([tableCode(rules), fullTableCode(rules)].map(parseTable)).toEqual([rules, rules]);
    }),
    seeded(300),
  );
});

test('the way back to the normal game keeps the other options', () => {
  expect(normalGameLink('https://example.org/g/?Card=zz&slot=a&table=x&chips=5&crads=8H,TC')).toBe(
    'https://example.org/g/?slot=a',
  );
});

test('a link made from a file does not carry its path', () => {
  const setup = { rules: TABLES.casino, chips: 1000, bets: [25], company: 0, cards: ['AS', 'KD'] };
  expect(practiceLink('file:///home/private/soft-seventeen.html', setup)).toBe(
    '?table=casino&bet=25&cards=AS,KD',
  );
});
