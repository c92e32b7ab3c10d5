import { addWords, type WordsFile } from '../../../text/catalogue.ts';
import '../../../text/late-words/index.ts';
import type english from './en.ts';

declare module '../../../text/catalogue.ts' {
  interface English extends Readonly<typeof english> {}
}

addWords(import.meta.glob<WordsFile>('./*.{ts,json}', { query: '?compiled' }));
