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
}

export const USUAL_PRINT: PrintSize = { isLarge: false, strip: 0.32, leastCard: 1, fill: 1, growth: 1 };

const MOST_FILL = 1.4;
/** A little over twice, since a total also goes by its cards, which give up some room to it. */
const LARGE_TOTALS = 2.2;
/** Less than this is not worth another arrangement. */
const LEAST_GAIN = 1.15;

/** `textScale` is the browser's text size over the usual, and `zoom` is as much of that as magnifies the whole screen. */
export function printSize(isLarge: boolean, { textScale, zoom } = { textScale: 1, zoom: 1 }): PrintSize {
  // A magnified screen has room for smaller cards, which takes back about half of what their totals gain.
  const totals = isLarge ? LARGE_TOTALS : Math.min(textScale / Math.sqrt(zoom), LARGE_TOTALS);
  if (totals < LEAST_GAIN) return USUAL_PRINT;
  const fill = Math.min(totals, MOST_FILL);
  const cards = isLarge ? { isLarge, strip: 0.48, leastCard: 0.75 } : USUAL_PRINT;
  return { ...cards, fill, growth: totals / fill };
}

/** The same print with ever smaller totals, for a crowded table. It leaves out the last, with no growth at all. */
export const withSmallerTotals = (print: PrintSize): PrintSize[] =>
  print.growth > 1
    ? [1, 0.7, 0.35].map((share) => ({ ...print, growth: 1 + (print.growth - 1) * share }))
    : [];
