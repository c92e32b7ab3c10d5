import { type Box, CARD_RATIO, clamp, type Point, type Viewport } from '../../../stage/geometry.ts';

/** The parts of the screen that stay put whatever is dealt. */
export interface Frame {
  viewport: Viewport;
  shape: 'narrow' | 'short' | 'roomy';
  /** 1 up to a tablet, more on a large monitor. The style sheet scales its rem the same way. */
  unit: number;
  /** Inside the safe area and its margin. */
  inner: Box;
  /** The balance and status, and the menu and shoe fingerprint. */
  corners: [Box, Box];
  dock: Box;
  /** The felt ends at `y` in the middle, and `rise` higher at the screen's sides. */
  rail: { y: number; rise: number; thickness: number };
  odds: Box | null;
  /** Where the dealer's cards may lie, down to the rail. */
  dealerLane: Box;
  /** Where the player's cards may lie, across. */
  handLane: { left: number; right: number; bottom: number };
  /** What the cards and the band are centred on. */
  centre: number;
  bandHeight: number;
  /** Of the largest card that this screen has room for. */
  cardWidth: number;
  shoe: Prop;
  tray: Prop;
}

export interface Prop extends Point {
  /** Of the cards in it. */
  width: number;
  rotation: number;
}

const NARROW_BELOW = 600;
const SHORT_BELOW = 560;
const STATUS_HEIGHT = 34;

function dockHeight(shape: Frame['shape'], height: number, unit: number): number {
  if (shape === 'narrow') return height < 700 ? 114 : 140;
  return shape === 'short' ? 58 : 90 * unit;
}

function placeOdds(shape: Frame['shape'], inner: Box, unit: number, top: number, floor: number): Box {
  if (shape === 'narrow' || inner.height > inner.width) {
    const [width, height] = [Math.min(inner.width, 520 * unit), (shape === 'narrow' ? 88 : 124) * unit];
    return { x: inner.x + (inner.width - width) / 2, y: floor - height, width, height };
  }
  const height = Math.min(floor - top, 264 * unit);
  return { x: inner.x, y: floor - height, width: (shape === 'short' ? 178 : 250) * unit, height };
}

export function frameFor(viewport: Viewport, showsOdds: boolean): Frame {
  const { width, height, insets } = viewport;
  const safe = { width: width - insets.left - insets.right, height: height - insets.top - insets.bottom };
  const isNarrow = safe.width < (safe.height < 420 ? 480 : NARROW_BELOW);
  const shape = isNarrow ? 'narrow' : safe.height < SHORT_BELOW ? 'short' : 'roomy';
  const unit = clamp(Math.min(width / 1180, height / 820), 1, 2);
  const margin = shape === 'roomy' ? 16 * unit : 8;
  const inner = {
    x: insets.left + margin,
    y: insets.top + margin,
    width: safe.width - 2 * margin,
    height: safe.height - 2 * margin,
  };
  const right = inner.x + inner.width;

  const docked = dockHeight(shape, safe.height, unit);
  const dock = { x: insets.left, y: height - insets.bottom - docked, width: safe.width, height: docked };
  const thickness =
    shape === 'roomy' ? 26 * unit : safe.height < 420 || (isNarrow && safe.height < 700) ? 9 : 14;
  const rail = {
    y: dock.y - thickness,
    thickness,
    rise: shape === 'roomy' ? width * 0.052 : thickness * (isNarrow ? 1 : 1.8),
  };

  const barHeight = shape === 'roomy' ? 52 * unit : 46;
  const cornerHeight = barHeight + STATUS_HEIGHT * unit;
  const cornerWidths = {
    narrow: [100, 100],
    short: [160, 190],
    roomy: [200 * unit, (safe.width < 900 ? 216 : 272) * unit],
  }[shape];
  const corners: Frame['corners'] = [
    { x: inner.x, y: inner.y, width: cornerWidths[0]!, height: cornerHeight },
    { x: right - cornerWidths[1]!, y: inner.y, width: cornerWidths[1]!, height: cornerHeight },
  ];
  const belowCorners = inner.y + cornerHeight;

  const isUpright = isNarrow || inner.height > inner.width;
  const odds = showsOdds
    ? placeOdds(
        shape,
        inner,
        unit,
        belowCorners,
        rail.y - (isNarrow ? 2 : rail.rise * (isUpright || shape === 'short' ? 0.9 : 1.2)),
      )
    : null;
  const handLane = {
    left: odds && !isUpright ? odds.x + odds.width + 6 : inner.x,
    right,
    bottom: odds && isUpright ? odds.y - 3 : rail.y - (shape === 'roomy' ? 16 * unit : thickness * 0.6),
  };
  const [laneLeft, laneRight] = isUpright
    ? [inner.x, right]
    : [Math.max(handLane.left, inner.x + corners[0].width + 4), corners[1].x - 4];
  const laneTop = isUpright ? belowCorners : inner.y;
  const dealerLane = {
    x: laneLeft,
    y: laneTop,
    width: laneRight - laneLeft,
    height: handLane.bottom - laneTop,
  };

  const centre = Math.max(
    width / 2,
    odds && !isUpright ? Math.min(handLane.left + 200, (handLane.left + right) / 2) : 0,
  );
  const bandHeight = shape === 'roomy' ? 92 * unit : safe.height < (isNarrow ? 700 : 420) ? 54 : 68;
  // Two cards deep, with gaps; a short screen keeps its chips beside the cards and the others below them.
  const cardsDeep = 2 * CARD_RATIO + (shape === 'short' ? 0.24 : 1.02);
  const cardWidth = clamp(
    (dealerLane.height - bandHeight) / cardsDeep,
    30,
    Math.min(inner.width * (isNarrow ? 0.33 : 0.2), 146 * unit),
  );

  const propTop = belowCorners - (isNarrow ? 0 : 10 * unit);
  const aboveTheHands = laneTop + cardWidth * CARD_RATIO + bandHeight - propTop;
  const propWidth = Math.max(
    20,
    Math.min(cardWidth * (isNarrow ? 0.52 : 0.72), width * (isNarrow ? 1 : 0.092), aboveTheHands / 2.3),
  );
  const propInset = isNarrow
    ? insets.right + propWidth * 0.18
    : Math.max(propWidth * 1.05 + margin + Math.max(insets.left, insets.right), width * 0.11);
  const propY = propTop + propWidth * (isNarrow ? 1.3 : 1.2);
  const shoe = { x: width - propInset, y: propY, width: propWidth, rotation: 0.36 };
  const tray = {
    x: isNarrow ? insets.left + propWidth * 0.1 : propInset,
    y: propY - propWidth * 0.1,
    width: propWidth,
    rotation: -0.24,
  };

  return {
    viewport,
    shape,
    unit,
    inner,
    corners,
    dock,
    rail,
    odds,
    dealerLane,
    handLane,
    centre,
    bandHeight,
    cardWidth,
    shoe,
    tray,
  };
}
