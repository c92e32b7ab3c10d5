import { addWords, type WordsFile } from '../catalogue.ts';
import type english from './en.ts';

declare module '../catalogue.ts' {
  interface English extends Readonly<typeof english> {}
}

addWords(import.meta.glob<WordsFile>('./*.{ts,json}', { query: '?compiled' }));
