import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import english from '../../src/text/en.ts';

const MODULE = 'virtual:catalogue';

/** Changes each run of words in the catalogue, leaving its placeholders alone. */
export type Rewrite = (words: string) => string;

/** Circles every letter, so that any plain one on screen has bypassed the catalogue. */
export const pseudoLanguage: Rewrite = (words) =>
  words.replaceAll(/[a-z]/gi, (letter) => String.fromCodePoint(0x24d0 + parseInt(letter, 36) - 10));

/** Compiles the catalogue ahead, so that no parser is shipped and a broken message fails the build. */
export function catalogue(rewrite?: Rewrite): Plugin {
  const compile = (message: string): CompiledMessage => compileMessageOrThrow(message, rewrite);
  return {
    name: 'catalogue',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const messages = Object.entries(english).map(([name, message]) => [name, compile(message)]);
      return `export const locale = 'en'; export const messages = ${JSON.stringify(Object.fromEntries(messages))};`;
    },
  };
}
