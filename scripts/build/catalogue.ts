import { readdirSync, readFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import english from '../../src/text/en/index.ts';
import type { MessageId } from '../../src/text/message.ts';

const [FIRST, LATER] = ['virtual:catalogue', 'virtual:catalogue/later'];
/** The catalogue itself, and the code that is fetched through `loadLater`. */
const NOT_NEEDED_FIRST =
  /^(text\/en|coach\/tournament|activities\/(tournament|school|counting|replay)|scenes\/(lobby|rooms|school|record|tables|table\/(dialogs|panels)))\//;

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
export type PlainText = (id: MessageId) => string;

export const plainText =
  (rewrite: Rewrite = (words) => words): PlainText =>
  (id) =>
    rewrite(english[id]);

const escapeHtml = (text: string): string => text.replaceAll(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Compiles the catalogue ahead, so that no parser is shipped and a broken message fails the build. Words that only later
 * code uses are kept out of the first download. It also fills in each `{{id}}` of index.html, which shows before any script.
 */
export function catalogue(rewrite?: Rewrite): Plugin {
  return {
    name: 'catalogue',
    resolveId: (id) => (id === FIRST || id === LATER ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${FIRST}`)) return null;
      const isFirst = this.environment.mode === 'build' ? neededFirst() : (): boolean => true;
      const messages = Object.entries(english)
        .filter(([name]) => !name.startsWith('page.') && isFirst(name) === (id === `\0${FIRST}`))
        .map(([name, message]) => [name, compileMessageOrThrow(message, rewrite)]);
      return `export const locale = 'en'; export const messages = ${JSON.stringify(Object.fromEntries(messages))};`;
    },
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html.replaceAll(/\{\{([\w.]+)\}\}/g, (_, id: MessageId) => escapeHtml(plainText(rewrite)(id))),
    },
  };
}
