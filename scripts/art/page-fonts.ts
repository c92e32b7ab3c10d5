import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const subsetFont: (
  font: Buffer,
  text: string,
  options: { targetFormat: 'woff2'; keepFeatures: string[] },
) => Promise<Buffer> = require('subset-font');

const ASCII = String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index));
const ACCENTED = 'àáâãäçèéêëíîïñóôõöùúûüœ';
export const CHARACTERS = `${ASCII}${ACCENTED}${ACCENTED.toUpperCase()}ß\u00A0\u00AD\u2009¡¿ªº«»‘’‚“”„–—…·−±×÷½`;
/** What a browser applies unasked. Fractions and other figures would bring glyphs that are never shown. */
const FEATURES = ['kern', 'liga', 'locl', 'rvrn'];

/** Each font in `assets/fonts/`, and the whole one that it is cut from. */
export const FONTS = {
  'fraunces-600': '@fontsource/fraunces/files/fraunces-latin-600-normal.woff2',
  'source-sans-400': '@fontsource/source-sans-3/files/source-sans-3-latin-400-normal.woff2',
  'source-sans-600': '@fontsource/source-sans-3/files/source-sans-3-latin-600-normal.woff2',
};

/** Cuts the page's fonts down to the alphabets of the game's languages, since they are in the first download. */
export async function writeFonts(): Promise<void> {
  for (const [name, source] of Object.entries(FONTS)) {
    const whole = await readFile(require.resolve(source));
    const cut = await subsetFont(whole, CHARACTERS, { targetFormat: 'woff2', keepFeatures: FEATURES });
    await writeFile(`assets/fonts/${name}.woff2`, cut);
  }
}
