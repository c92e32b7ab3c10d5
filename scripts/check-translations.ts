import { type Language, LANGUAGES } from '../src/text/languages.ts';
import { checkLanguage } from './build/translations.ts';

// npm run translations -- [language ...]
const asked = process.argv.slice(2);
for (const language of asked.length > 0 ? asked : LANGUAGES.slice(1)) {
  const faults = LANGUAGES.includes(language as Language)
    ? checkLanguage(language as Language)
    : [`${language}: is not one of ${LANGUAGES.join(', ')}`];
  console.log(faults.join('\n') || `${language}: complete`);
  if (faults.length > 0) process.exitCode = 1;
}
