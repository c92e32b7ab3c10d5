import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { japaneseCharacters } from './build/translations.ts';

// Cuts a font down to the characters that the Japanese catalogue uses, for devices that have no Japanese font.

const require = createRequire(import.meta.url);
const subsetFont: (
  font: Buffer,
  text: string,
  options: { targetFormat: 'woff2' },
) => Promise<Buffer> = require('subset-font');

const whole = readFileSync(
  require.resolve('@fontsource/biz-udpgothic/files/biz-udpgothic-japanese-400-normal.woff2'),
);
const characters = japaneseCharacters();
const font = await subsetFont(whole, characters, { targetFormat: 'woff2' });
writeFileSync('assets/japanese.woff2', font);
console.log(`assets/japanese.woff2: ${characters.length} characters, ${Math.round(font.length / 1000)} kB`);
