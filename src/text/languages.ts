/** Each by its own name. Each has a file in every folder of words. */
export const LANGUAGE_NAMES = {
  en: 'English',
  es: 'Español',
  'pt-BR': 'Português',
  fr: 'Français',
  de: 'Deutsch',
  ja: '日本語',
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

const baseOf = (tag: string): string => tag.trim().toLowerCase().split(/[-_]/)[0]!;

/** For the first of `tags`, such as `de-AT` or `pt_PT`, that the game has a language for. */
export const bestLanguage = (tags: readonly (string | null | undefined)[]): Language =>
  tags.map((tag) => LANGUAGES.find((each) => tag && baseOf(each) === baseOf(tag))).find(Boolean) ?? 'en';

/** The browser's own variety of a language writes its numbers and dates: Mexico's are not Spain's. */
export const localeFor = (language: Language, browsers: readonly string[]): string =>
  browsers.find((tag) => baseOf(tag) === baseOf(language) && /^[a-z]+(-[a-z\d]{2,4})*$/i.test(tag)) ??
  language;

/** Between the items of a plain list, and between sentences. `Intl.ListFormat` would add an "and" in some languages. */
export const separatorsOf = (language: Language): { list: string; sentence: string } =>
  language === 'ja' ? { list: '、', sentence: '' } : { list: ', ', sentence: ' ' };
