import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { parseAst } from 'vite';
import { type Language, LANGUAGE_NAMES } from '../../src/text/languages.ts';

export type Catalogue = Record<string, string>;

/** Each holds `en.ts` and a JSON file for every other language. */
export const wordFolders = (): string[] =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === 'en.ts')
    .map((path) => join('src', dirname(path)));

/** English is TypeScript only for its types' sake, so it is read as data. */
function readEnglish(file: string): Catalogue {
  const [statement] = parseAst(readFileSync(file, 'utf8'), { lang: 'ts' }, file).body;
  type Text = { name?: string; value: string };
  const { properties } = (
    statement as unknown as { declaration: { expression: { properties: Record<'key' | 'value', Text>[] } } }
  ).declaration.expression;
  return Object.fromEntries(properties.map(({ key, value }) => [key.name ?? key.value, value.value]));
}

export const wordsFile = (folder: string, language: Language): string =>
  join(folder, language === 'en' ? 'en.ts' : `${language}.json`);

export function wordsIn(folder: string, language: Language): Catalogue {
  const file = wordsFile(folder, language);
  if (!existsSync(file)) return {};
  return language === 'en' ? readEnglish(file) : JSON.parse(readFileSync(file, 'utf8'));
}

export const catalogueOf = (language: Language): Catalogue =>
  Object.assign({}, ...wordFolders().map((folder) => wordsIn(folder, language)));

export const REMARKS_FOLDER = 'src/table/remarks/lines';

/** What the figures say, by figure and occasion. These are plain text, and no part of the catalogue. */
export const linesIn = (language: Language): Record<string, Record<string, string[]>> =>
  JSON.parse(readFileSync(join(REMARKS_FOLDER, `${language}.json`), 'utf8'));

export const remarksIn = (language: Language): string[] =>
  Object.values(linesIn(language)).flatMap((occasions) => Object.values(occasions).flat());

interface Placeholders {
  /** Those whose values are written out, each with its number style if it has one. */
  printed: Set<string>;
  /** Those that only choose between wordings, or do that too. */
  choosing: Map<string, { type: string; branches: Set<string> }>;
}

function placeholdersOf(
  message: CompiledMessage,
  found: Placeholders = { printed: new Set(), choosing: new Map() },
  count?: string,
): Placeholders {
  for (const token of message) {
    if (typeof token === 'string') {
      if (token === '#' && count) found.printed.add(count);
      continue;
    }
    const [name, type, format] = token;
    if (typeof format !== 'object') {
      found.printed.add(typeof format === 'string' && format !== 'plain' ? `${name}, ${format}` : name);
      continue;
    }
    const { offset: _, ...wordings } = format as Record<string, unknown>;
    const branches = found.choosing.get(name)?.branches ?? new Set();
    found.choosing.set(name, { type: type!, branches });
    for (const [branch, wording] of Object.entries(wordings)) {
      branches.add(branch);
      placeholdersOf(wording as CompiledMessage, found, type === 'select' ? count : name);
    }
  }
  return found;
}

const nameOf = (placeholder: string): string => placeholder.split(',')[0]!;

/** A language may have a plural where English has none, or do without one, but it must say all that English says. */
export function faultsOf(source: string, translation: string): string[] {
  const [wanted, given] = [source, translation].map((text) =>
    placeholdersOf(compileMessageOrThrow(text)),
  ) as [Placeholders, Placeholders];
  const known = new Set([...wanted.printed, ...wanted.choosing.keys()].map(nameOf));
  const faults = [
    ...[...wanted.printed]
      .filter((each) => !given.printed.has(each) && !given.choosing.has(each))
      .map((each) => `lacks {${each}}`),
    ...[...given.printed]
      .filter((each) => !wanted.printed.has(each) && !wanted.choosing.has(each))
      .map((each) => `has {${each}}, which English has not`),
  ];
  for (const [name, { type, branches }] of given.choosing) {
    if (!known.has(name)) faults.push(`has {${name}}, which English has not`);
    if (!branches.has('other')) faults.push(`lacks the branch "other" of {${name}}`);
    if (type !== 'select' && wanted.printed.has(name) && !given.printed.has(name) && branches.size < 3)
      faults.push(`lacks the number of {${name}}`);
  }
  for (const [name, { type, branches }] of wanted.choosing) {
    const lacking =
      type === 'select' ? [...branches].filter((each) => !given.choosing.get(name)?.branches.has(each)) : [];
    if (lacking.length > 0 && !given.printed.has(name))
      faults.push(`lacks the branches ${lacking.join(', ')} of {${name}}`);
  }
  return translation.trim() || !source.trim() ? faults : ['is empty'];
}

/** All that is wrong with a translation, a line each. */
export function checkTranslation(translation: Catalogue, source = catalogueOf('en')): string[] {
  const faultsAt = (id: string): string[] => {
    if (!(id in source)) return ['is not a message'];
    if (typeof translation[id] !== 'string') return ['is missing'];
    try {
      return faultsOf(source[id]!, translation[id]);
    } catch (error) {
      return [`can't be read: ${(error as Error).message.split('\n')[0]}`];
    }
  };
  return Object.keys({ ...source, ...translation }).flatMap((id) =>
    faultsAt(id).map((fault) => `${id} ${fault}`),
  );
}

/** The same for a whole language, with each line naming its file. */
export const checkLanguage = (language: Language): string[] =>
  wordFolders().flatMap((folder) =>
    checkTranslation(wordsIn(folder, language), wordsIn(folder, 'en')).map(
      (fault) => `${wordsFile(folder, language)}: ${fault}`,
    ),
  );

/** All that the Latin fonts lack, with the marks that the browser writes in a date and the game in a list. */
export function japaneseCharacters(): string {
  const text = `${[...Object.values(catalogueOf('ja')), ...remarksIn('ja')].join('')}${LANGUAGE_NAMES.ja}年月日、`;
  return [...new Set(text.match(/[\u3000-\u9fff\uff00-\uffef]/g))].sort().join('');
}
