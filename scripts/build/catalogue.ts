import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import english from '../../src/text/en.ts';
import type { MessageId } from '../../src/text/message.ts';

const MODULE = 'virtual:catalogue';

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
 * Compiles the catalogue ahead, so that no parser is shipped and a broken message fails the build. It also fills in
 * each `{{id}}` of index.html, whose words show before any script.
 */
export function catalogue(rewrite?: Rewrite): Plugin {
  return {
    name: 'catalogue',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const messages = Object.entries(english)
        .filter(([name]) => !name.startsWith('page.'))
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
