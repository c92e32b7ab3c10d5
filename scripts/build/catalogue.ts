import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import type noticeWords from '../../src/app/age-notice/words/en.ts';
import { type Language, LANGUAGE_NAMES, LANGUAGES } from '../../src/text/languages.ts';
import type { MessageId as InGame } from '../../src/text/message.ts';
import { type Catalogue, catalogueOf, REMARKS_FOLDER, wordsFile, wordsIn } from './translations.ts';

type MessageId = InGame | keyof typeof noticeWords;

/** Changes each run of words in the catalogue, leaving its placeholders alone. */
export type Rewrite = (words: string) => string;

/** Circles every letter, so that any plain one on screen has bypassed the catalogue. */
export const pseudoLanguage: Rewrite = (words) =>
  words.replaceAll(/[a-z]/gi, (letter) => String.fromCodePoint(0x24d0 + parseInt(letter, 36) - 10));

/** A message with no placeholders, for what the build writes itself. */
export type PlainText = (id: MessageId, language?: Language) => string;

export function plainText(rewrite: Rewrite = (words) => words): PlainText {
  const read: Partial<Record<Language, Catalogue>> = {};
  return (id, language = 'en') =>
    rewrite((read[language] ??= { ...catalogueOf('en'), ...catalogueOf(language) })[id]!);
}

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

/** Compiles a file of words that is imported with `?compiled`, so that no parser is shipped and a broken message fails the build. */
export const catalogue = (rewrite?: Rewrite): Plugin => ({
  name: 'catalogue',
  enforce: 'pre',
  // The new ending names the chunk, and keeps Vite from reading the result as JSON.
  async resolveId(id, importer) {
    if (!id.endsWith('?compiled')) return null;
    const file = await this.resolve(id.replace('?compiled', ''), importer);
    return `\0${file!.id.replace(/\.\w+$/, '-messages')}`;
  },
  load(id) {
    const [, folder, language] = /^\0(.+)\/([\w-]+)-messages$/.exec(id) ?? [];
    if (!folder) return null;
    for (const each of ['en', language] as Language[]) this.addWatchFile(wordsFile(folder, each));
    // English stands in for a message that a translation lacks, so that the game runs while one is being made.
    const messages = Object.entries({
      ...wordsIn(folder, 'en'),
      ...wordsIn(folder, language as Language),
    }).map(([name, message]) => [name, compileMessageOrThrow(message, rewrite)]);
    return `export default ${JSON.stringify(Object.fromEntries(messages))};`;
  },
  transform(code, id) {
    if (!rewrite || !id.includes(`${REMARKS_FOLDER}/`)) return null;
    return JSON.stringify(JSON.parse(code), (_, value) =>
      typeof value === 'string' ? rewrite(value) : value,
    );
  },
  transformIndexHtml: { order: 'pre', handler: (html) => fillPage(html, plainText(rewrite)) },
});
