import type { Box } from '../../../platform/stage/geometry.ts';
import type { Measures } from './measures.ts';

const USUAL_TEXT = { least: 12, growth: 1 };

/** An upright phone. */
export const NARROW: Measures = {
  shape: 'narrow',
  margin: 8,
  text: USUAL_TEXT,
  menu: { button: 47, most: 0, share: 0.37 },
  plates: { company: [112, 30], standings: [132, 36] },
  hasTotalAbove: true,
  widestBand: 420,
  corners: { left: 100, right: 100, height: 80 },
  dockHeight: 140,
  rail: { thickness: 14, rise: 14, riseShare: 0 },
  handGap: 8.4,
  bandHeight: 68,
  card: { spare: 1.02, widthShare: 0.33, most: 146, dealerShare: 1 },
  odds: { gap: 2, stripHeight: 88, stripRise: 0, columnWidth: 0, columnRise: 0 },
  props: { cardShare: 0.52, widthShare: 1, lift: 0, drop: 1.3, areAtEdges: true },
};

/** A phone on its side, or a portal's frame. Chips go beside the cards, not below them. */
export const SHORT: Measures = {
  shape: 'short',
  margin: 8,
  text: USUAL_TEXT,
  menu: { button: 47.6, most: 6, share: 0.37 },
  plates: { company: [112, 34], standings: [140, 38] },
  hasTotalAbove: false,
  widestBand: 420,
  corners: { left: 160, height: 80 },
  dockHeight: 58,
  rail: { thickness: 14, rise: 25.2, riseShare: 0 },
  handGap: 8.4,
  bandHeight: 68,
  card: { spare: 0.24, widthShare: 0.2, most: 146, dealerShare: 1 },
  odds: { gap: 0, stripHeight: 124, stripRise: 0.9, columnWidth: 178, columnRise: 0.9 },
  props: { cardShare: 0.72, widthShare: 0.092, lift: 2, drop: 1.2, areAtEdges: false },
};

/** A tablet or a monitor. */
const ROOMY: Measures = {
  shape: 'roomy',
  margin: 16,
  text: USUAL_TEXT,
  menu: { button: 53.5, most: 7, share: 0.37 },
  plates: { company: [150, 46], standings: [176, 54] },
  hasTotalAbove: false,
  widestBand: 560,
  corners: { left: 200, height: 86 },
  dockHeight: 90,
  rail: { thickness: 26, rise: 0, riseShare: 0.052 },
  handGap: 16,
  bandHeight: 92,
  card: { spare: 1.02, widthShare: 0.2, most: 146, dealerShare: 1 },
  odds: { gap: 0, stripHeight: 124, stripRise: 0.9, columnWidth: 250, columnRise: 1.2 },
  props: SHORT.props,
};

/** The widest card that the large pictures keep sharp on a tablet. */
export const SHARP_CARD = 194;

/** A tablet held upright. */
const TALL: Measures = {
  ...ROOMY,
  isTall: true,
  widestBand: 680,
  bandHeight: 112,
  card: { spare: 1, widthShare: 0.25, most: SHARP_CARD, dealerShare: 0.92 },
  props: { ...ROOMY.props, widthShare: 0.1 },
};

/** The cards can grow no further, so the band does. */
const TALLEST: Measures = {
  ...TALL,
  bandHeight: 140,
  widestBand: 800,
  card: { ...TALL.card, dealerShare: 1 },
};

const SMALL_NARROW: Measures = {
  ...NARROW,
  dockHeight: 114,
  rail: { thickness: 9, rise: 9, riseShare: 0 },
  handGap: 5.4,
  bandHeight: 54,
};
const SMALL_SHORT: Measures = {
  ...SHORT,
  rail: { thickness: 9, rise: 16.2, riseShare: 0 },
  handGap: 5.4,
  bandHeight: 54,
};

/** A screen takes the first row whose width and height its safe area is under. */
const SCREENS: [width: number, height: number, Measures][] = [
  [480, 420, SMALL_NARROW],
  [Infinity, 420, SMALL_SHORT],
  [560, 567, SMALL_NARROW],
  [700, 567, SHORT],
  [600, 700, SMALL_NARROW],
  [600, Infinity, NARROW],
  [Infinity, 560, SHORT],
  [740, 740, SHORT],
  [Infinity, Infinity, ROOMY],
];

/** From these heights, an upright screen has more depth than the usual cards can fill, and than the largest. */
const FROM = { tall: 900, tallest: 1240 };

export function measuresFor(safe: Box): Measures {
  const [, , measures] = SCREENS.find(([width, height]) => safe.width < width && safe.height < height)!;
  if (measures !== ROOMY || safe.height <= Math.max(FROM.tall, safe.width)) return measures;
  return safe.height < FROM.tallest ? TALL : TALLEST;
}
