import type { Box } from '../../platform/stage/geometry.ts';
import type { Measures } from '../scene/layout/measures.ts';
import { LARGE_TEXT } from '../scene/layout/print-size.ts';
import { NARROW, SHARP_CARD, SHORT } from '../scene/layout/screens.ts';

// Large print's words take their room from the empty felt, and then from the dealer's cards.

/** The menu, the balance and the status have a row each, so the dealer's total moves beside the cards. */
const PHONE: Measures = {
  ...NARROW,
  text: { least: LARGE_TEXT, growth: 1, room: 'large' },
  corners: { ...NARROW.corners, height: 134 },
  hasTotalAbove: false,
  dockHeight: 126,
  plates: { company: [132, 34], standings: [150, 48] },
  bandHeight: 120,
  widestBand: 600,
  card: { ...NARROW.card, spare: 0.85, dealerShare: 0.75 },
  odds: { ...NARROW.odds, stripHeight: 182 },
};

const LOW_PHONE: Measures = {
  ...PHONE,
  rail: { thickness: 9, rise: 9, riseShare: 0 },
  handGap: 5.4,
  dockHeight: 120,
  plates: { ...PHONE.plates, standings: [150, 44] },
  bandHeight: 80,
  odds: { ...NARROW.odds, stripHeight: 76 },
};

const UPRIGHT_TABLET: Measures = {
  ...PHONE,
  isTall: true,
  text: { least: LARGE_TEXT, growth: 1.5, room: 'large' },
  corners: { ...PHONE.corners, height: 146 },
  dockHeight: 140,
  plates: { company: [210, 64], standings: [240, 68] },
  bandHeight: 138,
  widestBand: 840,
  card: { ...PHONE.card, spare: 1, most: SHARP_CARD },
  odds: { ...NARROW.odds, stripHeight: 196 },
};

const PHONE_ON_ITS_SIDE: Measures = {
  ...SHORT,
  text: { least: 16, growth: 1, room: 'medium' },
  menu: { ...SHORT.menu, button: 66 },
  corners: { left: 160, height: 90 },
  plates: { company: [128, 40], standings: [164, 42] },
  bandHeight: 84,
  widestBand: 760,
  card: { ...SHORT.card, dealerShare: 0.75 },
  odds: { ...SHORT.odds, columnWidth: 220 },
};

const tablet = (usual: Measures): Measures => ({
  ...usual,
  text: { least: LARGE_TEXT, growth: 1.5, room: 'large' },
  menu: { button: 78, most: 7, share: 0.41 },
  corners: { left: 210, height: 126 },
  plates: { company: [200, 64], standings: [250, 72] },
  bandHeight: 138,
  widestBand: 900,
  card: { ...usual.card, dealerShare: 0.85 },
  odds: { ...usual.odds, columnWidth: 350, columnRise: 0.9 },
});

/** With room for large print. A screen too small for that keeps its measures, and scrolls what is said in the band. */
export function largeMeasures(usual: Measures, { width, height }: Box): Measures {
  if (width >= 1000 && height >= 600 && width >= height) return tablet(usual);
  if (width >= 700 && height >= 960) return UPRIGHT_TABLET;
  if (width >= 740 && height >= 380 && width >= height) return PHONE_ON_ITS_SIDE;
  if (width >= 360 && height >= 640 && width < height) return height >= 760 ? PHONE : LOW_PHONE;
  return {
    ...usual,
    bandHeight: Math.max(usual.bandHeight, 62),
    menu: { ...usual.menu, button: usual.shape === 'roomy' ? 70 : 56 },
  };
}
