import type { Messages } from '@lingui/core';
import type { Language } from './languages.ts';

/**
 * Everything that a player reads or hears, by id. Each folder of words adds its `en.ts`, which is in ICU MessageFormat
 * with the number styles of `translate.ts`. A placeholder takes a name, a figure or a card, never a part of a sentence.
 */
export interface English {}

/** As scripts/build/catalogue.ts compiles it. */
export type WordsFile = { default: Messages };

type Folder = Record<string, () => Promise<WordsFile>>;

const folders: Folder[] = [];

/** A folder of words calls this when it is imported. Nothing is fetched yet. */
export const addWords = (folder: Folder): void => void folders.push(folder);

/** The words of all the code that has been imported, even while they were on their way. */
export async function fetchWords(language: Language): Promise<Messages> {
  const files = await Promise.all(folders.map((each) => (each[`./${language}.json`] ?? each['./en.ts']!)()));
  return files.length < folders.length
    ? fetchWords(language)
    : Object.assign({}, ...files.map((file) => file.default));
}
