import { type PrintSize, USUAL_PRINT } from '../scene/layout/print-size.ts';
import { largeMeasures } from './large-measures.ts';

const MOST_FILL = 1.4;
/** A little over twice, since a total also goes by its cards, which give up some room to it. */
const LARGE_TOTALS = 2.2;
/** Less than this is not worth another arrangement. */
const LEAST_GAIN = 1.15;
/** The shares of its growth that a total tries in turn. */
const STEPS = [1, 0.7, 0.35];

/** `textScale` is the browser's text size over the usual, and `zoom` is as much of that as magnifies the whole screen. */
export function printSize(isLarge: boolean, { textScale, zoom } = { textScale: 1, zoom: 1 }): PrintSize {
  // A magnified screen has room for smaller cards, which takes back about half of what their totals gain.
  const totals = isLarge ? LARGE_TOTALS : Math.min(textScale / Math.sqrt(zoom), LARGE_TOTALS);
  if (totals < LEAST_GAIN) return USUAL_PRINT;
  const fill = Math.min(totals, MOST_FILL);
  const growth = totals / fill;
  const cards = isLarge ? { isLarge, strip: 0.48, leastCard: 0.75, remeasure: largeMeasures } : USUAL_PRINT;
  return {
    ...cards,
    fill,
    growth,
    growths: growth > 1 ? STEPS.map((share) => 1 + (growth - 1) * share) : [],
  };
}
