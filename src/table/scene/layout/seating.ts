import { sum } from '../../../core/sum.ts';
import { type Box, CARD_RATIO, clamp } from '../../../platform/stage/geometry.ts';
import type { Frame } from './frame.ts';
import {
  isWorthLargerTotals,
  type PlacedSpot,
  READABLE_CARD,
  seatAll,
  SECOND_ROW_GAIN,
  SMALLEST_CARD,
  type SpotShape,
} from './full-table.ts';
import {
  type Arrangement,
  ARRANGEMENTS,
  type Fan,
  fanWidth,
  handBlock,
  type HandBlock,
  labelScale,
  moveBlock,
  TALL_ARRANGEMENTS,
} from './hand-block.ts';
import type { PrintSize } from './print-size.ts';

/** How much further apart cards are fanned, in card widths, where there is room: split hands, and a lone hand or the dealer's. */
const LOOSE_STRIP = 0.12;
const LONE_STRIP = 0.22;
const SIDE_BY_SIDE = 1.06;
/** Of the dealer's total beside the cards, at its smallest. */
const TOTAL_HEIGHT = 36;
/** Below this, the dealer's cards give up height for the player's. */
const COMFORTABLE_CARD = 62;
/** Below this, readable cards matter more than pictures of chips. */
const CHIPS_GIVE_WAY_BELOW = 46;

interface Plan {
  cardWidth: number;
  arrangement: Arrangement;
  /** How many hands are in the first row. */
  firstRow: number;
  print: PrintSize;
}

export interface Seating {
  spots: PlacedSpot[];
  dealer: { cardWidth: number; strip: number; fan: Box; label: Box };
  /** Between the dealer and the player: the printed rules, and any message. */
  band: Box;
  aside: Box | null;
}

const gapFor = (cardWidth: number): number => Math.max(6, cardWidth * 0.34 - 10);

function rowsOf(plan: Plan, hands: Fan[], strip: number): HandBlock[][] {
  const blocks = hands.map((hand) =>
    handBlock(plan.arrangement, hand, plan.cardWidth, strip, plan.print.growth),
  );
  return [blocks.slice(0, plan.firstRow), blocks.slice(plan.firstRow)].filter((row) => row.length > 0);
}

function sizeOf(rows: HandBlock[][], gap: number): { width: number; height: number } {
  return {
    width: Math.max(...rows.map((row) => sum(row, (block) => block.width + gap) - gap)),
    height: sum(rows, (row) => row[0]!.height + gap * 0.6) - gap * 0.6,
  };
}

/** The largest cards at which the hands fit, and the best arrangement at that size. */
function bestPlan(frame: Frame, hands: Fan[], height: number, print: PrintSize): Plan {
  const width = frame.handLane.right - frame.handLane.left;
  const smallest = SMALLEST_CARD * print.leastCard;
  const largestWith = (firstRows: number[]): Plan => {
    for (let { cardWidth } = frame; firstRows.length > 0 && cardWidth >= smallest; cardWidth *= 0.97) {
      for (const firstRow of firstRows) {
        // No arrangement helps where the cards alone don't fit.
        const fans = sum(hands.slice(0, firstRow), (hand) => fanWidth(hand, cardWidth, print.strip));
        if (fans > width + 1 || cardWidth * CARD_RATIO * (firstRow < hands.length ? 2 : 1) > height + 1)
          continue;
        for (const arrangement of frame.isTall ? TALL_ARRANGEMENTS : ARRANGEMENTS) {
          if (arrangement.chipShare === 0 && cardWidth > CHIPS_GIVE_WAY_BELOW) continue;
          const plan = { cardWidth, arrangement, firstRow, print };
          const size = sizeOf(rowsOf(plan, hands, print.strip), gapFor(cardWidth));
          if (size.width <= width && size.height <= height) return plan;
        }
      }
    }
    return { cardWidth: smallest, arrangement: ARRANGEMENTS.at(-2)!, firstRow: hands.length, print };
  };
  const half = Math.ceil(hands.length / 2);
  const oneRow = largestWith([hands.length]);
  const twoRows = largestWith(
    [half, half - 1, half + 1].filter((count) => count > 0 && count < hands.length),
  );
  // Hands read best side by side, so a second row must buy clearly larger cards.
  const gain = oneRow.cardWidth > COMFORTABLE_CARD ? SECOND_ROW_GAIN : 1;
  return twoRows.cardWidth > oneRow.cardWidth * gain ? twoRows : oneRow;
}

function loosestStrip(
  { strip: tightest, isLarge }: PrintSize,
  more: number,
  fits: (strip: number) => boolean,
): number {
  // A large card has nothing more to show than its index.
  let strip = tightest + (isLarge ? 0.02 : more);
  while (strip > tightest && !fits(strip)) strip -= 0.02;
  return Math.max(strip, tightest);
}

function seatDealer(frame: Frame, cards: number, largest: number, top: number): Seating['dealer'] {
  const { dealerLane: lane, print, totalAbove: above } = frame;
  const fanOf = { cards, doubled: false };
  const isAbove = above > 0;
  const usual = labelScale(largest);
  // The total is no taller than the cards, and leaves them a fair size.
  const spare = lane.width - fanWidth(fanOf, Math.min(largest, CHIPS_GIVE_WAY_BELOW), print.strip);
  const scale = clamp(
    Math.min((largest * CARD_RATIO) / TOTAL_HEIGHT, spare / 70),
    usual,
    usual * print.growth,
  );
  const labelRoom = isAbove ? 0 : 70 * scale;
  const cardWidth = Math.min(largest, (lane.width - labelRoom) / fanWidth(fanOf, 1, print.strip));
  const betweenProps = frame.shoe.x - frame.tray.x - frame.shoe.width * 2.1;
  const isBelowTray =
    top + (largest * CARD_RATIO - TOTAL_HEIGHT * scale) / 2 > frame.tray.y + frame.tray.width;
  const room = Math.min(
    lane.width - 2 * labelRoom,
    betweenProps - (isBelowTray ? 0 : 2 * labelRoom),
    cardWidth * 3.2,
  );
  const fits = (each: number): boolean => fanWidth(fanOf, cardWidth, each) <= room;
  // A slight overlap would cut through the lower index.
  const strip = fits(SIDE_BY_SIDE) ? SIDE_BY_SIDE : loosestStrip(print, LONE_STRIP, fits);
  const width = fanWidth(fanOf, cardWidth, strip);
  const height = cardWidth * CARD_RATIO;
  const x = clamp(frame.centre - width / 2, lane.x + labelRoom, lane.x + lane.width - width);
  const fan = { x, y: top + (largest * CARD_RATIO - height) / 2, width, height };
  const label = isAbove
    ? { x: frame.centre - 52, y: top - above - 5, width: 104, height: above }
    : {
        x: x - labelRoom,
        y: Math.max(lane.y, fan.y + (height - TOTAL_HEIGHT * scale) / 2),
        width: 63 * scale,
        height: TOTAL_HEIGHT * scale,
      };
  return { cardWidth, strip, fan, label };
}

function seatHands(frame: Frame, plan: Plan, hands: Fan[], top: number, bottom: number): HandBlock[] {
  const { left, right } = frame.handLane;
  const tightGap = gapFor(plan.cardWidth);
  const strip = loosestStrip(
    plan.print,
    hands.length > 1 ? LOOSE_STRIP : LONE_STRIP,
    (each) => sizeOf(rowsOf(plan, hands, each), tightGap * 2).width <= right - left,
  );
  const rows = rowsOf(plan, hands, strip);
  let y = bottom - sizeOf(rows, tightGap).height;
  y -= Math.min(
    (y - top) * 0.45,
    frame.isTall ? frame.cardWidth * 1.04 - plan.cardWidth : plan.cardWidth * 0.5,
  );

  return rows.flatMap((row) => {
    const blocksWidth = sum(row, (block) => block.width);
    const gap = clamp((right - left - blocksWidth) / (row.length + 1), tightGap, plan.cardWidth * 0.5);
    const rowWidth = blocksWidth + gap * (row.length - 1);
    // It is the cards that should look centred, whatever hangs off their sides.
    const last = row.at(-1)!;
    const lean = (last.width - last.fan.x - last.fan.width - row[0]!.fan.x) / 2;
    let x = clamp(frame.centre - rowWidth / 2 + lean, left, right - rowWidth);
    const blocks = row.map((block) => moveBlock(block, (x += block.width + gap) - block.width - gap, y));
    y += row[0]!.height + tightGap * 0.6;
    return blocks;
  });
}

function roomBeside({ handLane, unit, print }: Frame, { total, fan, bet, chips }: HandBlock): Box | null {
  // Large words need the band's whole width.
  if (print.isLarge) return null;
  const { y, height } = fan;
  const gap = 18 * unit;
  const left = Math.min(total.x, fan.x) - gap;
  const right = Math.max(...[fan, bet, ...chips].map((part) => part.x + part.width)) + gap;
  const [onLeft, onRight] = [left - handLane.left, handLane.right - right].map((room) =>
    Math.min(room, 290 * unit),
  ) as [number, number];
  if (height < 120 * unit || Math.max(onLeft, onRight) < 215 * unit) return null;
  return onLeft >= onRight
    ? { x: left - onLeft, y, width: onLeft, height }
    : { x: right, y, width: onRight, height };
}

/** One way to divide the felt's height, by the width of the dealer's cards. */
interface Share {
  dealerWidth: number;
  top: number;
  bandTop: number;
  handsTop: number;
}

function shareFor(frame: Frame, dealerWidth: number): Share {
  const { dealerLane, bandHeight, corners, cardWidth } = frame;
  const spare = Math.max(
    0,
    dealerLane.height - bandHeight - cardWidth * (CARD_RATIO + 1.02) - frame.dealerWidth * CARD_RATIO,
  );
  const slack = dealerWidth === frame.dealerWidth ? spare : 0;
  const top =
    dealerLane.y + slack * (frame.isTall ? 0.6 : 0.2) + (frame.shape === 'roomy' ? dealerWidth * 0.06 : 0);
  const bandTop = Math.max(
    corners[0].y + corners[0].height,
    top + Math.max(dealerWidth * CARD_RATIO, frame.totalAbove ? 0 : TOTAL_HEIGHT) + 3 + slack * 0.15,
  );
  return { dealerWidth, top, bandTop, handsTop: bandTop + bandHeight + 3 };
}

const canGiveHeight = ({ corners }: Frame, share: Share): boolean =>
  share.bandTop > corners[0].y + corners[0].height && share.dealerWidth > SMALLEST_CARD / 2;

function seatAlone(frame: Frame, hands: Fan[]): [Share, PlacedSpot[]] {
  const { handLane, rail } = frame;
  // The rail curves up toward the sides, where split hands lie.
  const rise = rail.rise * (frame.shape === 'roomy' && !frame.isTall && hands.length === 2 ? 0.45 : 0.75);
  const bottom = Math.min(handLane.bottom, hands.length > 1 ? rail.y - rise : Infinity);
  const bestWith = (growth: number): Share & { plan: Plan } => {
    const print = { ...frame.print, growth };
    const planFor = (dealerWidth: number): Share & { plan: Plan } => {
      const share = shareFor(frame, dealerWidth);
      return { ...share, plan: bestPlan(frame, hands, bottom - share.handsTop, print) };
    };
    // The dealer's cards shrink while the player's are small, but only as far as that helps.
    let best = planFor(frame.dealerWidth);
    for (
      let tried = best;
      canGiveHeight(frame, tried) &&
      best.plan.cardWidth < Math.min(COMFORTABLE_CARD, tried.dealerWidth * 0.97);
    ) {
      tried = planFor(tried.dealerWidth * 0.94);
      if (tried.plan.cardWidth > best.plan.cardWidth) best = tried;
    }
    return best;
  };
  let best = bestWith(1);
  for (const growth of frame.print.growths) {
    const grown = bestWith(growth);
    const { cardWidth } = grown.plan;
    if (cardWidth <= SMALLEST_CARD || !isWorthLargerTotals(cardWidth, best.plan.cardWidth)) continue;
    best = grown;
    break;
  }
  return [best, [{ hands: seatHands(frame, best.plan, hands, best.handsTop, bottom), plate: null }]];
}

/** The dealer's cards give way to the hand in play. They go by the seats alone, so they keep their size all round. */
function shareAtFullTable(frame: Frame, seats: Pick<SpotShape, 'seat' | 'isOwn'>[]): Share {
  const first = seats.findIndex(({ isOwn }) => isOwn);
  const typical = seats.map((seat, index) => ({
    ...seat,
    hands: [{ cards: 3, doubled: false }],
    focus: index === first ? 0 : null,
  }));
  const ownWidth = (placed: PlacedSpot[]): number => placed[first]!.hands[0]!.cardWidth;
  const most = ownWidth(seatAll(frame, typical, shareFor(frame, READABLE_CARD).handsTop));
  for (
    let width = Math.min((frame.fixed ?? frame).dealerWidth, frame.cardWidth * (frame.isTall ? 0.72 : 0.86));
    ;
    width *= 0.92
  ) {
    const share = shareFor(frame, Math.max(width, READABLE_CARD));
    const placed = seatAll(frame, typical, share.handsTop);
    const isOpen = placed.every(({ hands }) => hands[0]!.style !== 'closed');
    // Where only the screen's width holds the player's cards back, the dealer's need not shrink for them.
    const isLarger = ownWidth(placed) * (ownWidth(placed) < most ? 0.9 : 1.1) >= width;
    if (width <= READABLE_CARD || (isLarger && (isOpen || !canGiveHeight(frame, share)))) return share;
  }
}

function seatSeveral(frame: Frame, inDealingOrder: SpotShape[]): [Share, PlacedSpot[]] {
  // With a button, the deal may start at any seat.
  const spots = inDealingOrder.toSorted((a, b) => frame.seats.indexOf(a.seat) - frame.seats.indexOf(b.seat));
  const seats = frame.fixed
    ? frame.seats.map((seat, index) => ({ seat, isOwn: index === 0 }))
    : spots.map(({ seat, isOwn }) => ({ seat, isOwn }));
  const share = remembered(frame, seats, () => shareAtFullTable(frame, seats));
  const placed = remembered(frame, spots, () => seatAll(frame, spots, share.handsTop));
  return [share, inDealingOrder.map((spot) => placed[spots.indexOf(spot)]!)];
}

const searches = new WeakMap<Frame, Map<string, unknown>>();
const MOST_REMEMBERED = 100;

/** Most beats of a round leave every hand as it was, so their searches need not be run again. */
function remembered<Result>(frame: Frame, question: object, search: () => Result): Result {
  const key = JSON.stringify(question);
  let known = searches.get(frame);
  if (!known || known.size > MOST_REMEMBERED) searches.set(frame, (known = new Map()));
  if (!known.has(key)) known.set(key, search());
  return known.get(key) as Result;
}

/** Shares the felt between the dealer, the band and the spots. */
export function seat(frame: Frame, dealerCards: number, shapes: SpotShape[]): Seating {
  const { handLane, centre, bandHeight } = frame;
  const isAlone = shapes.length === 1;
  const [{ dealerWidth, top, bandTop }, spots] = isAlone
    ? seatAlone(frame, shapes[0]!.hands)
    : seatSeveral(frame, shapes);
  const bandWidth = Math.min(2 * (centre - handLane.left), 2 * (handLane.right - centre), frame.widestBand);
  const { hands } = spots[0]!;
  return {
    spots,
    // Among several hands, advice could seem to be about the wrong one.
    aside: isAlone && hands.length === 1 ? roomBeside(frame, hands[0]!) : null,
    dealer: seatDealer(frame, dealerCards, dealerWidth, top),
    band: { x: centre - bandWidth / 2, y: bandTop, width: bandWidth, height: bandHeight },
  };
}
