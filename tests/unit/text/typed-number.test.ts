import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { betKeys } from '../../../src/table/scene/controls/bet-keys.ts';
import { readNumber } from '../../../src/text/read-number.ts';
import { openTab } from '../support/headless.ts';
import { seeded } from '../support/support.ts';

test.each([
  ['20.000', 'de', 20_000],
  ['20,000', 'en', 20_000],
  ['20,000', 'es-MX', 20_000],
  ['1.000', 'es', 1000],
  ['20 000', 'fr', 20_000],
  ["20'000", 'de-CH', 20_000],
  ['1.000.000', 'en', 1_000_000],
  ['1.000,50', 'en', 1000.5],
  ['25,00', 'en', 25],
  ['0,250', 'en', 0.25],
  [',5', 'de', 0.5],
  ['２０，０００', 'ja', 20_000],
  ['ー１。５', 'ja', -1.5],
  ['٢٥٠', 'en', 250],
  [' – 3 ', 'de', -3],
  ['+7', 'en', 7],
  ['−0', 'en', 0],
  ['20.000', 'en', 'number.ambiguous'],
  ['20,000', 'de', 'number.ambiguous'],
  ['20.000', 'fr', 'number.ambiguous'],
  ...[
    '',
    '-',
    '.',
    '1e3',
    '0x10',
    '12 5',
    '1,2,3',
    '1.000.5',
    '1,000 000',
    '5-',
    '--5',
    'Infinity',
    '½',
    '10²',
  ].map((text) => [text, 'en', 'number.unreadable']),
])('“%s” in %s is %s', (text, locale, expected) => {
  const read = readNumber(text, locale);
  expect(read.id ?? read).toBe(expected);
});

test('a number is read back as any locale writes it', () => {
  const locales = 'en en-IN en-ZA de de-AT de-CH es es-MX fr fr-CA fr-CH pt-BR pt-PT ja ar-EG'.split(' ');
  fc.assert(
    fc.property(
      fc.constantFrom(...locales),
      fc.integer(),
      fc.integer({ min: 0, max: 8 }),
      (locale, seed, size) => {
        const value = (seed % 10 ** size) / 2 + 0;
        expect(readNumber(value.toLocaleString(locale), locale)).toBe(value);
      },
    ),
    seeded(500),
  );
});

describe('a tournament’s bet', () => {
  afterEach(() => vi.useRealTimers());

  /** From a bet of 50. `_` is a pause. */
  async function typed(keys) {
    const tab = await openTab();
    await tab.start('tournament', { room: 0 });
    tab.table.editBets({ type: 'set', amount: 50 });
    const slider = betKeys(tab.table, tab.table.controls.value.bets);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    for (const key of keys.split(' ')) {
      if (key === '_') vi.advanceTimersByTime(2000);
      else slider.press(key);
    }
    vi.useRealTimers();
    return tab;
  }

  test.each([
    ['1 8 5', 185],
    ['Shift 2 Shift 5 Shift 0', 250],
    ['２ ５', 25],
    ['2 5 , 0 0', 25],
    ['2 _ 5 _ 0', 250],
    ['2 5 _ 4 0', 40],
    ['1 0 0 0 Backspace', 100],
    ['1 0 0 0 _ 7 5', 75],
    ['7 Backspace', 50],
    ['7 ArrowUp', 55],
    ['ArrowLeft', 45],
    ['PageUp', 100],
    ['Home', 10],
    ['End', 500],
  ])('%s is %i, and is dealt', async (keys, bet) => {
    const tab = await typed(keys);
    expect([tab.bet(), tab.table.notice.value]).toEqual([bet, null]);
    await tab.play('enter');
    expect(tab.view().hands[0].bet).toBe(bet);
  });

  test.each([
    ['1 0 0 0', '“1000” is not a bet. The largest bet is 500.'],
    ['1 , 0 0 0', '“1,000” is not a bet. The largest bet is 500.'],
    ['1 . 0 0 0 _', '“1.000” could mean two numbers. Type it with digits only.'],
    ['1 0 2 _', '“102” is not a bet. A bet is a multiple of 5.'],
    ['5 _', '“5” is not a bet. The smallest bet is 10.'],
  ])('%s is refused, and nothing is dealt', async (keys, why) => {
    const tab = await typed(keys);
    expect([tab.bet(), tab.banner()]).toEqual([50, why]);
    await tab.play('enter enter');
    expect([tab.view().phase, tab.banner()]).toEqual(['empty', why]);
  });
});
