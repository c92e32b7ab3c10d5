import { readFileSync } from 'node:fs';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import english from '../../src/text/en/index.ts';
import { type Language, LANGUAGE_NAMES } from '../../src/text/languages.ts';

export type Catalogue = Record<string, string>;

export const catalogueOf = (language: Language): Catalogue =>
  language === 'en' ? english : JSON.parse(readFileSync(`src/text/translations/${language}.json`, 'utf8'));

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
export function checkTranslation(translation: Catalogue, source: Catalogue = english): string[] {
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

/** All that the Latin fonts lack, with the marks that the browser writes in a date and the game in a list. */
export function japaneseCharacters(): string {
  const text = `${Object.values(catalogueOf('ja')).join('')}${LANGUAGE_NAMES.ja}年月日、`;
  return [...new Set(text.match(/[\u3000-\u9fff\uff00-\uffef]/g))].sort().join('');
}
