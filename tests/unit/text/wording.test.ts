import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { afterEach, describe, expect, test } from 'vitest';
import { opentype } from '../../../scripts/art/fonts.ts';
import { catalogueOf, remarksIn } from '../../../scripts/build/translations.ts';
import { CHART_CODES } from '../../../src/core/strategy/chart.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../src/text/languages.ts';
import { cardName } from '../../../src/text/names.ts';
import { formatList, formatNumber, formatTime, setLanguage, t } from '../../../src/text/translate.ts';

afterEach(() => setLanguage('en', []));

/** Those of `characters` that a font file's own character map has no glyph for. */
async function missingFrom(path, characters) {
  const unpacked = await subsetFont(readFileSync(path), characters.join(''), { targetFormat: 'sfnt' });
  const font = opentype.parse(new Uint8Array(unpacked).buffer);
  return characters.filter((character) => font.charToGlyphIndex(character) === 0);
}

const LATIN_FONTS = [
  'source-sans-3/files/source-sans-3-latin-400-normal.woff2',
  'source-sans-3/files/source-sans-3-latin-600-normal.woff2',
  'fraunces/files/fraunces-latin-600-normal.woff2',
].map((file) => `node_modules/@fontsource/${file}`);

/** Every device has these in a font of symbols, and a narrow space needs no glyph. */
const FROM_THE_DEVICE = /[♠♥♦♣⌘\u202F]|\uFE0E/gu;

const messagesWith = (language, pattern) =>
  Object.entries(catalogueOf(language)).filter(([, message]) => pattern.test(message));

/** Buttons that do different things, by an id for each of their names. */
const BUTTONS = [
  ['back', 'word.back'],
  ['close', 'word.close'],
  ['cancel'],
  ['bet.undo', 'bet.undoBrief'],
  ['bet.clear', 'bet.clearBrief'],
  ['move.double'],
  ['move.surrender'],
  ['tournament.giveUp'],
  ['replay.previous'],
  ['running.again'],
  ['school.again'],
  ['saves.eraseTitle'],
];

describe.each(LANGUAGES)('in %s', (language) => {
  test('the game’s fonts have a glyph for every character: after new Japanese, run `npm run font`', async () => {
    await setLanguage(language, []);
    const written = [
      ...Object.values(catalogueOf(language)),
      ...remarksIn(language),
      LANGUAGE_NAMES[language],
      formatList(['a', 'b']),
      ...['plain', 'signed', 'edge'].map((style) => formatNumber(-12_345_678.9, style)),
      ...Array.from({ length: 12 }, (_, month) => formatTime(new Date(2027, month, 1, 2 * month))),
    ];
    const characters = [...new Set(written.join('').replaceAll(FROM_THE_DEVICE, ''))];
    for (const font of LATIN_FONTS) {
      const rest = await missingFrom(font, characters);
      expect(language === 'ja' ? await missingFrom('assets/japanese.woff2', rest) : rest).toEqual([]);
    }
  });

  test('no sentence spells out a number that regions write differently', () => {
    // A version is a name.
    const literal = /(?<!(Apache|Safari|iOS) \d*)\d[.,'’\s]\d|\d{4}|[\d#]\s?[%％]/u;
    expect(messagesWith(language, literal)).toEqual([]);
  });

  test('no hyphen comes before a number, where it would be a minus', async () => {
    await setLanguage(language, []);
    const cards = '23456789T'.split('').map((rank) => t(cardName(`${rank}H`)));
    expect(cards.filter((name) => /[-−]/.test(name))).toEqual([]);
    expect(messagesWith(language, /(?<!SHA)[-‐](\d|#|\{(?!\w+, select))/)).toEqual([]);
  });

  test('buttons that do different things have different names', () => {
    const names = BUTTONS.flatMap((ids) => [...new Set(ids.map((id) => catalogueOf(language)[id]))]);
    expect(names.filter((name, index) => !name || names.indexOf(name) !== index)).toEqual([]);
  });

  test('the chart has short letters of its own for each play, and no row reads as a number', async () => {
    await setLanguage(language, []);
    const letters = CHART_CODES.map((code) => t('chart.letters', { code }));
    expect(new Set(letters.filter((each) => each.length <= 2)).size).toBe(CHART_CODES.length);
    expect(t('chart.row.pair', { rank: '5' })).not.toBe(formatNumber(5.5));
  });
});

// English and Japanese charts use H, S and P by custom.
test.each(['es', 'pt-BR', 'fr', 'de'])(
  'in %s, a chart’s letters start their own move alone',
  async (language) => {
    await setLanguage(language, []);
    const moves = ['hit', 'stand', 'double', 'split', 'surrender'];
    const startedBy = (code) =>
      moves.filter((move) => t(`move.${move}`).startsWith(t('chart.letters', { code })));
    expect(['H', 'S', 'P'].map(startedBy)).toEqual([['hit'], ['stand'], ['split']]);
  },
);

test.each([
  ['de', 'de-CH', /1['’]000 Chips 3['’]000/, '3.5'],
  ['de', 'de-DE', /1\.000 Chips 3\.000/, '3,5'],
  ['es', 'es-MX', /1,000 fichas a 3,000/, '3.5'],
  ['en', 'en-ZA', /1\s000 chips into 3\s000/, '3,5'],
])('in %s, a sentence’s numbers follow %s', async (language, region, goal, decimal) => {
  await setLanguage(language, [region]);
  expect(t('prompt.goal', { start: 1000, goal: 3000 })).toMatch(goal);
  expect(t('true.how', { exact: 3.5 })).toContain(decimal);
});
