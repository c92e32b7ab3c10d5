import { setLanguage } from '../../../src/text/translate.ts';

// A test may import any file of a late part, and not only the one that imports its words.
import.meta.glob('../../../src/**/*words/index.ts', { eager: true });

await setLanguage('en', []);
