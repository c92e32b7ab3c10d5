import { type Language, LANGUAGES } from '../src/text/languages.ts';
import { catalogueOf, checkTranslation } from './build/translations.ts';

// npm run translations -- [language ...]
const asked = process.argv.slice(2);
for (const language of asked.length > 0 ? asked : LANGUAGES.slice(1)) {
  const faults = LANGUAGES.includes(language as Language)
    ? checkTranslation(catalogueOf(language as Language))
    : [`is not one of ${LANGUAGES.join(', ')}`];
  console.log(faults.map((fault) => `${language}: ${fault}`).join('\n') || `${language}: complete`);
  if (faults.length > 0) process.exitCode = 1;
}
