import { type Box, clamp, type Viewport } from '../../../platform/stage/geometry.ts';
import type { Measures } from './measures.ts';
import type { PrintSize } from './print-size.ts';

/** The parts along the screen's edges. */
export interface Edges {
  viewport: Viewport;
  shape: Measures['shape'];
  isTall: Measures['isTall'];
  /** 1 up to a tablet, more on a large monitor. The style sheet scales its rem the same way. */
  unit: number;
  /** Inside the safe area and its margin. */
  inner: Box;
  /** The balance and status, and the menu and count. */
  corners: [Box, Box];
  menuPlaces: number;
  print: PrintSize;
  text: Measures['text'];
  dock: Box;
  /** The felt ends at `y` in the middle, and `rise` higher at the screen's sides. */
  rail: { y: number; rise: number; thickness: number };
  /** Of the dealer's total, where it lies above the cards. Otherwise it is 0, and the total lies beside them. */
  totalAbove: number;
}

const UNIT = { width: 1180, height: 820, most: 2 };

export const rightOf = (box: Box): number => box.x + box.width;
export const bottomOf = (box: Box): number => box.y + box.height;

const ROOM_FOR_FIVE = 610;
const UPRIGHT_SHARE = 0.56;

/** How many buttons the menu has room for, and how wide they are together. `size` is at a `unit` of 1. */
function menuFor(
  { shape, menu: { button, most, share } }: Measures,
  size: { width: number; height: number },
  hasWords: boolean,
): { places: number; width: number } {
  const room = size.width * (size.height > size.width ? UPRIGHT_SHARE : share);
  const isTight = hasWords || (shape !== 'narrow' && size.width < ROOM_FOR_FIVE);
  const places = clamp(Math.floor(room / button), isTight ? 4 : 5, most);
  return { places, width: places * button };
}

export function placeEdges(viewport: Viewport, safe: Box, measures: Measures, print: PrintSize): Edges {
  const unit = clamp(Math.min(viewport.width / UNIT.width, viewport.height / UNIT.height), 1, UNIT.most);
  const margin = measures.margin * unit;
  const inner = {
    x: safe.x + margin,
    y: safe.y + margin,
    width: safe.width - 2 * margin,
    height: safe.height - 2 * margin,
  };
  const menu = menuFor(measures, { width: inner.width / unit, height: inner.height / unit }, print.isLarge);
  const { left, right = menu.width, height } = measures.corners;
  const corners: Edges['corners'] = [
    { x: inner.x, y: inner.y, width: left * unit, height: height * unit },
    { x: rightOf(inner) - right * unit, y: inner.y, width: right * unit, height: height * unit },
  ];
  const dockHeight = measures.dockHeight * unit;
  const dock = { ...safe, y: bottomOf(safe) - dockHeight, height: dockHeight };
  const thickness = measures.rail.thickness * unit;
  const rise = measures.rail.rise * unit + measures.rail.riseShare * viewport.width;
  const rail = { y: dock.y - thickness, thickness, rise };
  return {
    viewport,
    shape: measures.shape,
    isTall: measures.isTall,
    unit,
    inner,
    corners,
    menuPlaces: menu.places,
    print,
    text: { ...measures.text, least: measures.text.least * unit },
    totalAbove: measures.hasTotalAbove ? totalAboveHeight(print) : 0,
    dock,
    rail,
  };
}

export const TOTAL_ABOVE = 26;

/** Of the dealer's total on an upright phone, where it lies above the cards. A large one has its caption on top. */
const totalAboveHeight = ({ fill, growth }: PrintSize): number =>
  fill > 1 ? Math.max(36, 31 * growth) : TOTAL_ABOVE;
