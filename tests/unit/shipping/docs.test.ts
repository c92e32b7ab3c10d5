import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...['docs', 'assets', 'tests/fixtures'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.md'))
      .map((name) => join(folder, name)),
  ),
];

const IN_A_LAYER = new RegExp(`\`((?:${readdirSync('src').join('|')})/[\\w./-]*)\``, 'g');

const found = (page: string, pattern: RegExp): string[] =>
  [...readFileSync(page, 'utf8').matchAll(pattern)].map((match) => match[1]);

/** As GitHub makes them from the headings. */
const anchorsIn = (page: string): string[] =>
  found(page, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor));
}

test.each(PAGES)('the links and source paths in %s lead somewhere', (page) => {
  const links = found(page, /\]\((?!https?:)([^)]+)\)/g);
  const paths = [
    ...found(page, /`((?:src|scripts|tests|docs)\/[\w./-]*)`/g),
    ...found(page, IN_A_LAYER).map((path) => `src/${path}`),
  ];
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test('the README leads to every page of the manual', () => {
  const pages = PAGES.filter((page) => page.startsWith('docs'));
  expect(new Set(found('README.md', /\]\((docs\/[^)]+\.md)\)/g))).toEqual(new Set(pages));
});
