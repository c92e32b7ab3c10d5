import { readdirSync, readFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import english from '../../src/text/en/index.ts';
import { type Language, LANGUAGE_NAMES, LANGUAGES } from '../../src/text/languages.ts';
import type { MessageId } from '../../src/text/message.ts';
import { catalogueOf } from './translations.ts';

const MODULE = 'virtual:catalogues';
/** The catalogue itself, and the code that is fetched through `loadLater`. */
const NOT_NEEDED_FIRST =
  /^(text\/en|features\/(tournament|school|record)|app\/lobby|table\/(dialogs|replay))\/|^features\/run\/(slots|tables|run-end|quiz)|^model\/links\/rule-list|^platform\/ui\/(long-list|line-chart|custom-table)|^coach\/index-(words|advice)|^platform\/storage\/(backup|write-backup)/;

/** Whether any other source names a message: in full, or as a template that starts as its id does. */
function neededFirst(): (id: string) => boolean {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !NOT_NEEDED_FIRST.test(path.replaceAll('\\', '/')))
    .map((path) => readFileSync(`src/${path}`, 'utf8'))
    .join();
  const starts = [...source.matchAll(/`([\w.]+)\$\{/g)].map(([, start]) => start!);
  return (id) => source.includes(`'${id}'`) || starts.some((start) => id.startsWith(start));
}

/** Changes each run of words in the catalogue, leaving its placeholders alone. */
export type Rewrite = (words: string) => string;

/** Circles every letter, so that any plain one on screen has bypassed the catalogue. */
export const pseudoLanguage: Rewrite = (words) =>
  words.replaceAll(/[a-z]/gi, (letter) => String.fromCodePoint(0x24d0 + parseInt(letter, 36) - 10));

/** A message with no placeholders, for what the build writes itself. */
export type PlainText = (id: MessageId, language?: Language) => string;

/** English stands in for a message that a translation lacks, so that the game runs while one is being made. */
const withEnglish = (language: Language): Record<string, string> => ({
  ...english,
  ...catalogueOf(language),
});

export const plainText =
  (rewrite: Rewrite = (words) => words): PlainText =>
  (id, language = 'en') =>
    rewrite(withEnglish(language)[id]!);

const escapeHtml = (text: string): string => text.replaceAll(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Fills in each `{{id}}` in English, and marks it for `translateNotice`, which finds every language's words in the page. */
function fillPage(html: string, text: PlainText): string {
  const ids = [...new Set([...html.matchAll(/\{\{(\w+\.?\w*)\}\}/g)].map(([, id]) => id as MessageId))];
  const words = Object.fromEntries(
    LANGUAGES.map((language) => [language, ids.map((id) => text(id, language))]),
  );
  const options = LANGUAGES.map(
    (each) => `<option value="${each}" lang="${each}">${LANGUAGE_NAMES[each]}</option>`,
  );
  const inEnglish = (id: MessageId): string => escapeHtml(text(id));
  return html
    .replace('{{title}}</title>', `${inEnglish('title')}</title>`)
    .replaceAll(
      /([\w-]+)="\{\{([\w.]+)\}\}"/g,
      (_, name, id) => `${name}="${inEnglish(id)}" data-words="${ids.indexOf(id)} ${name}"`,
    )
    .replace(
      /<noscript>[^]*<\/noscript>/,
      () =>
        `<noscript>${LANGUAGES.map((each) => `<p lang="${each}">${escapeHtml(text('page.noScript', each))}</p>`).join('')}</noscript>`,
    )
    .replaceAll(
      /\{\{([\w.]+)\}\}/g,
      (_, id) => `<span data-words="${ids.indexOf(id)}">${inEnglish(id)}</span>`,
    )
    .replace('<!-- languages -->', options.join(''))
    .replace(
      '<!-- words -->',
      () =>
        `<script type="application/json" id="notice-words">${JSON.stringify(words).replaceAll('<', '\\u003c')}</script>`,
    );
}

const fetchers = (language: Language): string =>
  ['first', 'later'].map((part) => `${part}: () => import('${MODULE}/${language}-${part}')`).join();

/**
 * Compiles the catalogues ahead, so that no parser is shipped and a broken message fails the build. Each language is two
 * files, since words that only later code uses are kept out of the first download.
 */
export function catalogue(rewrite?: Rewrite): Plugin {
  let isFirst: ((id: string) => boolean) | undefined;
  return {
    name: 'catalogue',
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${MODULE}`)
        return `export default { ${LANGUAGES.map((each) => `'${each}': { ${fetchers(each)} }`).join()} };`;
      const [, language, part] = new RegExp(`^\0${MODULE}/(.+)-(first|later)$`).exec(id) ?? [];
      if (!language) return null;
      isFirst ??= this.environment.mode === 'build' ? neededFirst() : () => true;
      const messages = Object.entries(withEnglish(language as Language))
        .filter(([name]) => !name.startsWith('page.') && isFirst!(name) === (part === 'first'))
        .map(([name, message]) => [name, compileMessageOrThrow(message, rewrite)]);
      return `export default ${JSON.stringify(Object.fromEntries(messages))};`;
    },
    transformIndexHtml: { order: 'pre', handler: (html) => fillPage(html, plainText(rewrite)) },
  };
}
