import type { Card } from '../../core/engine/index.ts';
import type { Language } from '../../text/languages.ts';
import type { Occasion } from './occasions.ts';

/** All that the figures say in one language. Every language has as many lines for each occasion. */
export type Lines = Partial<Record<Card, Record<Occasion, string[]>>>;

// They are no folder of words, since every late screen would then wait for them, and fail without them.
const FILES = import.meta.glob<{ default: Lines }>('./lines/*.json');

export const fetchLines = async (language: Language): Promise<Lines> =>
  (await (FILES[`./lines/${language}.json`] ?? FILES['./lines/en.json']!)()).default;
