import { sum } from '../../../core/sum.ts';
import { type Box, clamp } from '../../../platform/stage/geometry.ts';
import type { Frame } from './frame.ts';

// Where the seats are. Along the rail they follow its curve; on an upright screen the company sits in a row above.

export const isUpright = ({ shape, inner }: Frame): boolean =>
  shape === 'narrow' || inner.height > inner.width;

/** Two who compete sit side by side on any screen. */
export const hasRowAbove = (frame: Frame): boolean =>
  frame.fixed ? frame.fixed.above > 0 : isUpright(frame) && frame.seats.length > 2;

export const sitsAbove = (frame: Frame, seat: number, isOwn: boolean): boolean =>
  frame.fixed ? frame.seats.indexOf(seat) < frame.fixed.above : hasRowAbove(frame) && !isOwn;

const seatsInRow = (frame: Frame): number =>
  frame.fixed?.above || frame.seats.length - Number(hasRowAbove(frame));

/** One seat's share of its row. */
export const seatWidth = (frame: Frame): number =>
  (frame.handLane.right - frame.handLane.left) / seatsInRow(frame);

/** As a share of the row's width. */
function offCentre(frame: Frame, seat: number, isOwn: boolean): number {
  const inRow = (place: number, of: number): number => (place - (of - 1) / 2) / of;
  const [index, count] = [frame.seats.indexOf(seat), seatsInRow(frame)];
  if (frame.fixed || !hasRowAbove(frame)) return inRow(index % count, count);
  if (isOwn) return (seat - frame.ownSeat) / 3;
  // Above the player there is no middle seat to leave room for.
  return inRow(index - Number(seat > frame.ownSeat), count);
}

/** The middle of a seat, across. */
export function seatCentre(frame: Frame, seat: number, isOwn: boolean): number {
  const { left, right } = frame.handLane;
  const share = offCentre(frame, seat, isOwn);
  // The middle seat faces the dealer, even when the odds take up one side.
  return frame.centre + 2 * share * (share < 0 ? frame.centre - left : right - frame.centre);
}

/** Where the felt ends at `x`. */
export const railAt = ({ rail, viewport }: Frame, x: number): number =>
  rail.y - rail.rise * ((2 * x) / viewport.width - 1) ** 2;

/** A plate has a computer player's face and chips, and with room its name. */
export function plateSize(frame: Frame): { width: number; height: number } {
  return { ...frame.plate, width: Math.min(frame.plate.width, seatWidth(frame) - 6) };
}

/** Of a one-line label, such as the next bet's. */
export const pillHeight = ({ text }: Frame, usual: number): number =>
  Math.max(usual * text.growth, text.least * 1.4);

/** Across the rail, where it takes the least felt. */
export function plateOnRail(frame: Frame, centre: number): Box {
  const { width, height } = plateSize(frame);
  const middle = railAt(frame, centre) + frame.rail.thickness * 0.4;
  return { x: centre - width / 2, y: Math.min(middle - height / 2, frame.dock.y - height), width, height };
}

/**
 * Left edges for things of these widths, in order, each as near its `centre` as the others and the lane allow.
 * Null if they don't fit.
 */
export function spread(
  items: { centre: number; width: number }[],
  lane: { left: number; right: number },
  gap: number,
): number[] | null {
  const widths = items.map(({ width }) => width + gap);
  const slack = lane.right - lane.left - sum(widths) + gap;
  if (slack < 0) return null;
  // With the widths before each taken away, the edges must not decrease. Neighbours that break that move as one.
  const before = widths.map((_, index) => sum(widths.slice(0, index)));
  const groups: { total: number; count: number }[] = [];
  items.forEach(({ centre, width }, index) => {
    const group = { total: centre - width / 2 - before[index]!, count: 1 };
    for (
      let last = groups.at(-1);
      last && last.total / last.count > group.total / group.count;
      last = groups.at(-1)
    ) {
      groups.pop();
      Object.assign(group, { total: group.total + last.total, count: group.count + last.count });
    }
    groups.push(group);
  });
  return groups
    .flatMap(({ total, count }) =>
      Array<number>(count).fill(clamp(total / count, lane.left, lane.left + slack)),
    )
    .map((edge, index) => edge + before[index]!);
}
