import { MIDDLE_SEAT, SEATS } from '../../../model/records.ts';
import { type Box, CARD_RATIO, clamp, type Point, type Viewport } from '../../../platform/stage/geometry.ts';
import type { Measures } from './measures.ts';
import { type PrintSize, USUAL_PRINT } from './print-size.ts';

/** The parts along the screen's edges. */
interface Edges {
  viewport: Viewport;
  shape: Measures['shape'];
  /** 1 up to a tablet, more on a large monitor. The style sheet scales its rem the same way. */
  unit: number;
  /** Inside the safe area and its margin. */
  inner: Box;
  /** The balance and status, and the menu and shoe fingerprint. */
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

interface Lanes {
  odds: Box | null;
  /** Where the dealer's cards may lie, down to the rail. */
  dealerLane: Box;
  /** Where the player's cards may lie, across. */
  handLane: { left: number; right: number; bottom: number };
  /** What the cards and the band are centred on. */
  centre: number;
}

/** The parts of the screen that stay put whatever is dealt. */
export interface Frame extends Edges, Lanes {
  bandHeight: number;
  widestBand: number;
  /** A computer player's. */
  plate: { width: number; height: number };
  /** The players compete, and each has a plate. */
  hasStandings: boolean;
  /** Those that share the table's width, from the left. */
  seats: readonly number[];
  /** The one that an upright screen has in the middle, below the others. */
  ownSeat: number;
  /** Where people share the table, no seat ever moves. So many of the first are in a row `above`, which ends at `floor` and limits the dealer's cards. */
  fixed?: { above: number; floor: number; dealerWidth: number };
  /** By seat, where the plates stand clear of the hands' lane. */
  sidePlates?: Record<number, Box>;
  /** Of the largest card that this screen has room for. */
  cardWidth: number;
  dealerWidth: number;
  shoe: Prop;
  tray: Prop;
}

export interface Prop extends Point {
  /** Of the cards in it. */
  width: number;
  rotation: number;
}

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
  card: { spare: 1.02, widthShare: 0.33, dealerShare: 1 },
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
  card: { spare: 0.24, widthShare: 0.2, dealerShare: 1 },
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
  card: { spare: 1.02, widthShare: 0.2, dealerShare: 1 },
  odds: { gap: 0, stripHeight: 124, stripRise: 0.9, columnWidth: 250, columnRise: 1.2 },
  props: SHORT.props,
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

// The measures that every screen shares.
const UNIT = { width: 1180, height: 820, most: 2 };
const CARD_WIDTH = { least: 30, most: 146 };
const ODDS = { widestStrip: 520, tallestColumn: 264, belowHands: 3, besideHands: 6 };
/** Between the dealer's lane and the corners. */
const CORNER_GAP = 4;
/** The room that the hands would like between the odds and their centre. */
const HALF_OF_HANDS = 200;
/** `depth` and the insets are in the prop's own widths, apart from `insetShare`, which is of the screen's. */
const PROP = { leastWidth: 20, depth: 2.3, inset: 1.05, insetShare: 0.11 };
const SHOE = { rotation: 0.36, edgeInset: 0.18 };
const TRAY = { rotation: -0.24, edgeInset: 0.1, raise: 0.1 };

const rightOf = (box: Box): number => box.x + box.width;
const bottomOf = (box: Box): number => box.y + box.height;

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

function placeEdges(viewport: Viewport, safe: Box, measures: Measures, print: PrintSize): Edges {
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
  const corners: Frame['corners'] = [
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

const TOTAL_ABOVE = 26;

/** Of the dealer's total on an upright phone, where it lies above the cards. A large one has its caption on top. */
const totalAboveHeight = ({ fill, growth }: PrintSize): number =>
  fill > 1 ? Math.max(36, 31 * growth) : TOTAL_ABOVE;

/** The dealer is below the corners, and the odds are a strip below the hands. */
function uprightLanes(
  { viewport, unit, inner, corners, totalAbove, rail }: Edges,
  measures: Measures,
  showsOdds: boolean,
): Lanes {
  const { gap, stripHeight, stripRise } = measures.odds;
  const [width, height] = [
    Math.min(inner.width, ODDS.widestStrip * unit * measures.text.growth),
    stripHeight * unit,
  ];
  const floor = rail.y - gap * unit - rail.rise * stripRise;
  const odds = showsOdds
    ? { x: inner.x + (inner.width - width) / 2, y: floor - height, width, height }
    : null;
  const top = bottomOf(corners[0]) + Math.max(0, totalAbove - TOTAL_ABOVE);
  const bottom = odds ? odds.y - ODDS.belowHands : rail.y - measures.handGap * unit;
  return {
    odds,
    dealerLane: { ...inner, y: top, height: bottom - top },
    handLane: { left: inner.x, right: rightOf(inner), bottom },
    centre: viewport.width / 2,
  };
}

/** The dealer is between the corners, and the odds are a column beside the hands. */
function sidewaysLanes(
  { viewport, unit, inner, corners, rail }: Edges,
  measures: Measures,
  showsOdds: boolean,
): Lanes {
  const { gap, columnWidth, columnRise } = measures.odds;
  const floor = rail.y - gap * unit - rail.rise * columnRise;
  const height = Math.min(floor - bottomOf(corners[0]), ODDS.tallestColumn * unit * measures.text.growth);
  const odds = showsOdds ? { x: inner.x, y: floor - height, width: columnWidth * unit, height } : null;
  const left = odds ? rightOf(odds) + ODDS.besideHands : inner.x;
  const right = rightOf(inner);
  const bottom = rail.y - measures.handGap * unit;
  const x = Math.max(left, rightOf(corners[0]) + CORNER_GAP);
  return {
    odds,
    dealerLane: { x, y: inner.y, width: corners[1].x - CORNER_GAP - x, height: bottom - inner.y },
    handLane: { left, right, bottom },
    centre: Math.max(viewport.width / 2, odds ? Math.min(left + HALF_OF_HANDS, (left + right) / 2) : 0),
  };
}

function placeProps(
  frame: Omit<Frame, 'shoe' | 'tray'>,
  { props, margin }: Measures,
): Pick<Frame, 'shoe' | 'tray'> {
  const { viewport, unit, corners, dealerLane, dealerWidth: cardWidth, bandHeight } = frame;
  const { left, right } = viewport.insets;
  const top = bottomOf(corners[0]) - props.lift * unit;
  const aboveTheHands = dealerLane.y + cardWidth * CARD_RATIO + bandHeight - top;
  const width = Math.max(
    PROP.leastWidth,
    Math.min(cardWidth * props.cardShare, viewport.width * props.widthShare, aboveTheHands / PROP.depth),
  );
  const inset = Math.max(
    width * PROP.inset + margin * unit + Math.max(left, right),
    viewport.width * PROP.insetShare,
  );
  const [trayInset, shoeInset] = props.areAtEdges
    ? [left + width * TRAY.edgeInset, right + width * SHOE.edgeInset]
    : [inset, inset];
  const y = top + width * props.drop;
  return {
    shoe: { x: viewport.width - shoeInset, y, width, rotation: SHOE.rotation },
    tray: { x: trayInset, y: y - width * TRAY.raise, width, rotation: TRAY.rotation },
  };
}

export function frameFor(
  viewport: Viewport,
  showsOdds: boolean,
  competitors?: number,
  print = USUAL_PRINT,
): Frame {
  const hasStandings = competitors !== undefined;
  const { top, right, bottom, left } = viewport.insets;
  const safe = {
    x: left,
    y: top,
    width: viewport.width - left - right,
    height: viewport.height - top - bottom,
  };
  const [, , usual] = SCREENS.find(([width, height]) => safe.width < width && safe.height < height)!;
  const measures = print.remeasure(usual, safe);
  const edges = placeEdges(viewport, safe, measures, print);
  const isUpright = measures.shape === 'narrow' || safe.height > safe.width;
  const lanes = (isUpright ? uprightLanes : sidewaysLanes)(edges, measures, showsOdds);

  const bandHeight = measures.bandHeight * edges.unit;
  const { spare, widthShare, dealerShare } = measures.card;
  // The dealer's cards and the player's, with the band between them.
  const cardWidth = clamp(
    (lanes.dealerLane.height - bandHeight) / ((1 + dealerShare) * CARD_RATIO + spare),
    CARD_WIDTH.least,
    Math.min(edges.inner.width * widthShare, CARD_WIDTH.most * edges.unit),
  );
  const [width, height] = measures.plates[hasStandings ? 'standings' : 'company'];
  const frame = {
    ...edges,
    ...lanes,
    bandHeight,
    widestBand: measures.widestBand * edges.unit,
    plate: { width: width * edges.unit, height: height * edges.unit },
    hasStandings,
    seats: [...Array(competitors ?? SEATS).keys()],
    ownSeat: MIDDLE_SEAT,
    cardWidth,
    dealerWidth: cardWidth * dealerShare,
  };
  return { ...frame, ...placeProps(frame, measures) };
}
