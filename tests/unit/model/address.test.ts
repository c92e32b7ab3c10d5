import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TABLES } from '../../../src/core/engine/index.ts';
import { normalGameLink, parseAddress, practiceLink } from '../../../src/model/links/address.ts';
import { challengeCode } from '../../../src/model/links/challenge.ts';
import { fullTableCode, parseTable, tableCode } from '../../../src/model/table-code.ts';
import { t } from '../../../src/text/translate.ts';
import { anyRules, seeded } from '../support/support.ts';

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
  '?cards=8H,TC,8S,9D)',
  '?cards=[8H,TC,8S,9D]',
  '?cards=%228H,TC,8S,9D%22%3Ethis%20hand%3C/a%3E',
  '?cards=8H,TC,8S,9D,<br>and%20then',
  '?cards=8H,TC,8S,9D,</p>',
  '?cards=8H,TC,8S,9D](https://example.org/)',
  '?cards=8H,TC,8S,9D」。',
  '?cards=8H,TC,8S,9D&bet=10).',
  '?cards=8H,TC,8S,9D&company=0!&chips=1,000,',
  '?cards=8H,TC,8S,9D?fbclid=IwAR0-x_Y',
  '?cards=8H,TC,8S,9D?si',
  '?cards=8H,TC,8S,9D.?utm_source=a&utm_medium=b#top',
  '?v=2?cards=8H,TC,8S,9D',
  '??cards=8H,TC,8S,9D',
  '?cards%3D8H%2CTC%2C8S%2C9D',
  '?cards%3D8H%2CTC%2C8S%2C9D=&fbclid=x',
  '?table%3Dclassic%26cards%3D8H%2CTC%2C8S%2C9D',
  '?table=classic%26cards=8H,TC,8S,9D',
  '?table%253Dclassic%2526cards%253D8H%252CTC%252C8S%252C9D',
  '?cards=8H%252CTC%252C8S%252C9D%3Ffbclid%3Dx',
  '?table=classic&#38;cards=8H,TC,8S,9D',
  '?table=classic&#x26;cards&#61;8H&#44;TC,8S,9D',
  '?table=classic&amp;#038;cards=8H,TC,8S,9D',
  '?table=classic&amp;amp;cards=8H,TC,8S,9D',
  '?table=classic%26amp%3Bcards=8H,TC,8S,9D',
  '?table=classic\\u0026cards=8H,TC,8S,9D',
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
  ['?cards=8H,<b>zz', '“<B>ZZ” is not a card'],
  ['?cards=8,10', '“8” is not a card'],
  ['?cards=', 'lists no cards'],
  ['?cards=AS,AS&table=1d', 'more of AS than the 1'],
  ['?cards=AS&bet=12', 'multiple of 5'],
  ['?cards=AS&bet=lots', '“lots” is not a bet'],
  ['?cards=AS&chips=20.000', '“20.000” is not a balance'],
  ['?cards=AS&bet=-10', '“−10” is not a bet'],
  ['?table=日本', '“日本” is not a table'],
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

test.each(['.', ')', '),', '?', '?fbclid=x', '%22', '”', '…', '*', '/', '%20', '%F0%9F%98%80', '#top'])(
  '%s after any option changes nothing',
  (ending) => {
    const challenge = {
      room: 1,
      seed: 'f'.repeat(32),
      format: { rounds: 8, cuts: [4, 6] },
      place: 2,
      chips: 1200,
    };
    for (const [option, read] of [
      ['table=european', { table: TABLES.european }],
      ['felt=royal', { felt: 'royal' }],
      ['muted', { muted: true }],
      ['muted=no', { muted: false }],
      [`challenge=${challengeCode(challenge)}`, { challenge }],
      [`challenge%3D${challengeCode(challenge)}`, { challenge }],
    ])
      expect(parseAddress(`?${option as string}${ending}`)).toEqual({
        muted: false,
        slot: '',
        ignored: [],
        ...read,
      });
  },
);

test('a slot keeps its whole name, and another site’s parameter its own options', () => {
  expect(
    ['J.R.', 'a%26b%3Dc', 'left?fbclid=x', 'who?'].map((slot) => parseAddress(`?slot=${slot}`).slot),
  ).toEqual(['J.R.', 'a&b=c', 'left', 'who?']);
  for (const from of ['https://example.org/?table=1', 'https%3A%2F%2Fexample.org%2F%3Ftable%3D1'])
    expect(parseAddress(`?ref=${from}`)).toEqual({ muted: false, slot: '', ignored: [] });
});

test('any address is read, or refused with a reason', () => {
  const piece = fc.constantFrom(
    ...'? & = % %25 %26 %3D # &#38; &amp; ; cards table slot 8H , ] ( < é'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const page = new URL(`https://example.org/?${pieces.join('')}`);
      expect(parseAddress(page.search + page.hash).problem).not.toEqual([]);
      const { search, hash } = new URL(normalGameLink(page.href));
      expect(parseAddress(search + hash).practice).toBeUndefined();
    }),
    seeded(500),
  );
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
  expect(normalGameLink('https://example.org/?slot=a&#38;cards=AS')).toBe('https://example.org/?slot=a');
});

test('a link made from a file does not carry its path', () => {
  const setup = { rules: TABLES.casino, chips: 1000, bets: [25], company: 0, cards: ['AS', 'KD'] };
  expect(practiceLink('file:///home/private/soft-seventeen.html', setup)).toBe(
    '?table=casino&bet=25&cards=AS,KD',
  );
});
