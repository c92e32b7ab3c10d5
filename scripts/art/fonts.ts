import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as OpenType from 'opentype.js';

const require = createRequire(import.meta.url);
// Node loads the CommonJS build of opentype.js, whose named exports an import cannot see.
export const opentype = require('opentype.js') as typeof OpenType;

/** Reads a font from an installed package. */
export const loadFont = (file: string): OpenType.Font =>
  opentype.parse(Uint8Array.from(readFileSync(require.resolve(file))).buffer);
