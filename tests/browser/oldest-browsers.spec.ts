import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { OLDEST_BROWSERS } from '../../scripts/build/oldest-browsers.ts';
import { missingFromCss, missingFromScripts } from '../../scripts/compatibility.ts';

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));

/** What one of the browsers lacks, and why the game is whole without it. */
const OPTIONAL = {
  'An iPhone has no pointer': /^(cursor:|resize$)/,
  'It turns off what only the browsers that know it do':
    /^(forced-color-adjust|overflow-anchor|-webkit-tap-highlight-color|-webkit-touch-callout)$/,
  'Lines break, and scroll bars look, as usual': /^(text-wrap|word-break: auto-phrase|scrollbar-color)$/,
  'What would be centred starts at the top': /^align-content: safe$/,
  'Full screen is offered only where `fullscreenEnabled` is true': /fullscreen/i,
  '@noble/hashes and Preact look for it first': /\.(fromHex|moveBefore)\b/,
  'Preact’s signals use it only as a key': /^Symbol\.dispose$/,
  'A drag looks for it first, and otherwise goes by the moves that it hears of': /^\.getCoalescedEvents/,
  'Pixi calls it only for WebGPU': /^\.getPreferredCanvasFormat/,
};

test('the build needs nothing that the oldest browsers lack', () => {
  const missing = [
    ...missingFromCss(filesIn('dist', '.css').join(''), OLDEST_BROWSERS),
    ...missingFromScripts(filesIn('dist', '.js'), OLDEST_BROWSERS),
  ];
  expect(missing.filter((name) => !Object.values(OPTIONAL).some((names) => names.test(name)))).toEqual([]);
});

test('the check finds what came after a version, and passes what came with it', () => {
  const css = '@media not (min-width: 1px) { a:has(b) { color: color-mix(in srgb, red, blue); top: 1lh } }';
  expect(missingFromCss(css, { safari: 16 })).toEqual(['@media not, or', 'color-mix()', 'lh']);
  expect(missingFromCss(css, { firefox: 120 })).toEqual([':has']);
  expect(missingFromCss(css, { safari: 16.4, firefox: 121 })).toEqual([]);
  const script = 'Object.groupBy(a); new OffscreenCanvas(); navigator.userActivation; b.isSubsetOf(c)';
  expect(missingFromScripts([script], { safari: 16 })).toEqual([
    'Object.groupBy',
    'OffscreenCanvas',
    'navigator.userActivation',
    '.groupBy()',
    '.isSubsetOf()',
  ]);
  expect(missingFromScripts([script], { safari: 17.4 })).toEqual([]);
  expect(missingFromScripts(['navigator.userActivation?.isActive'], { safari: 16 })).toEqual([]);
});

test('the age notice and the docs name those browsers', () => {
  const { safari, safari_ios: ios, chrome, edge, firefox } = OLDEST_BROWSERS;
  const numbersIn = (text) => text.match(/\d+(\.\d+)?/g).map(Number);
  const notices = [
    /It needs at least Safari [^<]*/.exec(readFileSync('dist/index.html', 'utf8'))[0],
    ...filesIn('src/app/age-notice/words', '.json').map((file) => JSON.parse(file)['page.oldest']),
  ];
  for (const notice of notices) expect(numbersIn(notice)).toEqual([safari, ios, chrome, edge, firefox]);
  const docs = readFileSync('docs/embedding.md', 'utf8');
  const stated = (name) => Number(new RegExp(`^\\| [^|]*${name}[^|]*\\| ([\\d.]+)`, 'm').exec(docs)[1]);
  expect(['Safari', 'iOS', 'Chrome', 'Edge', 'Firefox'].map(stated)).toEqual([
    safari,
    ios,
    chrome,
    edge,
    firefox,
  ]);
});
