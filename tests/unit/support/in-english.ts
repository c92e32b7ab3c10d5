import { setLanguage } from '../../../src/text/translate.ts';

await setLanguage('en', []);
