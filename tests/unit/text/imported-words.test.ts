import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { normalizePath, parseAst } from 'vite';
import { expect, test } from 'vitest';
import { wordFolders, wordsIn } from '../../../scripts/build/translations.ts';

// TypeScript knows every message, whichever folder holds it. These tests hold code to the words that it has imported.

const MESSAGES = wordFolders().flatMap((folder) =>
  Object.keys(wordsIn(folder, 'en')).map((id) => ({ id, folder: normalizePath(folder) })),
);
const byId = new Map(MESSAGES.map((message) => [message.id, message]));

/** A template is taken to name every id that it could spell, so a family of ids needs a start of its own. */
function spelledBy({ quasis }) {
  const parts = quasis.map(({ value }) => value.cooked);
  if (!/^\w+\.[\w.:-]*$/.test(parts.join('x'))) return [];
  const pattern = new RegExp(`^${parts.map((part) => part.replaceAll('.', '\\.')).join('.+')}$`);
  return MESSAGES.filter(({ id }) => pattern.test(id));
}

/** What a file imports at once and later, and the messages that it names. */
function read(file) {
  const found = { imports: [], later: [], messages: [] };
  const pathOf = ({ value }) => (/^\..*\.tsx?$/.test(value) ? [posix.join(file, '..', value)] : []);
  const visit = (node, caller) => {
    if (!node || typeof node !== 'object' || node.type === 'TSLiteralType') return;
    if (node.type === 'ImportExpression')
      found.later.push(...pathOf(node.source).map((path) => [path, ['loadLater', 'Late'].includes(caller)]));
    else if (node.source && (node.importKind ?? node.exportKind) === 'value')
      found.imports.push(...pathOf(node.source));
    else if (node.type === 'TemplateLiteral') found.messages.push(...spelledBy(node));
    else if (node.type === 'Literal' && byId.has(node.value)) found.messages.push(byId.get(node.value));
    for (const child of Object.values(node)) visit(child, node.callee?.name ?? caller);
  };
  visit(parseAst(readFileSync(file, 'utf8'), { lang: file.endsWith('x') ? 'tsx' : 'ts' }, file));
  return found;
}

const sources = new Map();
const source = (file) => sources.get(file) ?? sources.set(file, read(file)).get(file);

/** Follows `entry` and every download that it may ask for. Only `loadLater` and `Late` wait for a download's words. */
function unloaded(entry, waitsForWords, before = [], wordsBefore = []) {
  const files = new Set([...before, entry]);
  for (const file of files) for (const each of source(file).imports) files.add(each);
  const words = waitsForWords ? [...files] : wordsBefore;
  return [...files].slice(before.length).flatMap((file) => [
    ...source(file)
      .messages.filter(({ folder }) => !words.includes(`${folder}/index.ts`))
      .map(
        ({ id, folder }) =>
          `${file} names ${id}, but ${entry} ${waitsForWords ? 'does not import' : 'is loaded without'} ${folder}`,
      ),
    ...source(file).later.flatMap(([path, waits]) => unloaded(path, waits, [...files], words)),
  ]);
}

const faults = unloaded('src/app/main.ts', true);

test('no code names a message before its words have arrived', () => {
  expect([...new Set(faults)]).toEqual([]);
});

test('words that are not in text/ are for the code beside them alone', () => {
  const strays = [...sources].flatMap(([file, { messages }]) =>
    messages
      .filter(
        ({ folder }) => !folder.startsWith('src/text/') && !file.startsWith(`${posix.dirname(folder)}/`),
      )
      .map(({ id, folder }) => `${file} names ${id}, of ${folder}`),
  );
  expect(strays).toEqual([]);
});

test('every message is named by the code, the page or its manifest', () => {
  const named = new Set([...sources.values()].flatMap(({ messages }) => messages));
  const page = ['index.html', 'scripts/build/catalogue.ts', 'scripts/build/offline.ts']
    .map((file) => readFileSync(file, 'utf8'))
    .join();
  expect(MESSAGES.filter((each) => !named.has(each) && !new RegExp(`[{']${each.id}['}]`).test(page))).toEqual(
    [],
  );
});

test('no id is in two folders, where one would hide the other', () => {
  expect(MESSAGES.filter((each) => byId.get(each.id) !== each)).toEqual([]);
});
