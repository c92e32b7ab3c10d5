import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const SHEETS = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.css') && !name.endsWith('sizes.css'))
  .map((name) => ({ name, text: readFileSync(`src/${name}`, 'utf8') }));

const found = (pattern: RegExp): string[] =>
  SHEETS.flatMap(({ name, text }) => (text.match(pattern) ?? []).map((match) => `${name}: ${match}`));

test('type is sized by the scale, so that large print reaches it', () => {
  expect(found(/\bfont-size:[^;]*var\(--text[^;]*/g).length).toBeGreaterThan(100);
  expect(found(/\bfont-size:(?![^;]*var\()[^;]*(\d(rem|px|v[wh]|cq[wh])|\b0\.\d+em)[^;]*/g)).toEqual([]);
});

test('the screen’s size is asked of the page, which follows the text size', () => {
  expect(found(/@container page/g).length).toBeGreaterThan(30);
  expect(found(/@media[^{]*(width|height|aspect-ratio)[^{]*/g)).toEqual([]);
});
