import type { Box } from '../../../platform/stage/geometry.ts';
import type { Measures } from './measures.ts';

/** How large the figures on the felt are set. */
export interface PrintSize {
  /** The player has chosen large print. */
  isLarge: boolean;
  /** How far apart a hand's cards must be, in card widths: the index, and room for landing askew. */
  strip: number;
  /** Cards with a larger index may be smaller. This scales every least width. */
  leastCard: number;
  /** A label's figure is so many times its usual share of the label, and a total's label so many times its size. */
  fill: number;
  growth: number;
  /** That growth and ever smaller ones above 1, for a crowded table to try. */
  growths: number[];
  /** Makes room for larger words on a screen with this safe area. */
  remeasure(usual: Measures, safe: Box): Measures;
}

/** No word in large print is smaller than this, where the screen has room. */
export const LARGE_TEXT = 20;
/** A bet grows with its total, this far. */
export const MOST_BET_GROWTH = 1.53;

export const USUAL_PRINT: PrintSize = {
  isLarge: false,
  strip: 0.32,
  leastCard: 1,
  fill: 1,
  growth: 1,
  growths: [],
  remeasure: (usual) => usual,
};
