// Shared with scripts/art, which writes each deck as three files:
//   <deck>-small.webp  every picture on one sheet
//   <deck>-large.bin   every picture as a larger WebP, end to end, so that one can be decoded without the rest
//   <deck>.json        a `DeckIndex`, in the same order

import type { Box } from './geometry.ts';

export interface PictureEntry {
  /** Its place on the small sheet. */
  small: Box;
  /** The small sheet leaves out its `REPEATED_HALF`. */
  repeatsHalf?: boolean;
}

export type DeckIndex = Record<string, PictureEntry>;

export const LARGE_SCALE = 2.25;

/** The lower half of a court figure is its upper half turned round. Leaving it out saves a fifth of the small sheet. */
export const REPEATED_HALF = {
  from: { x: 49, y: 27, width: 95, height: 88 },
  to: { x: 39, y: 115, width: 95, height: 88 },
};
