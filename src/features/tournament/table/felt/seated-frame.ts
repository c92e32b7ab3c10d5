import { MIDDLE_SEAT } from '../../../../model/records.ts';
import { type Box, clamp } from '../../../../platform/stage/geometry.ts';
import type { Frame } from '../../../../table/scene/layout/frame.ts';
import { isUpright, railAt } from '../../../../table/scene/layout/seats.ts';
import type { RoomSeats } from '../standings.ts';

/** A finalist's plate is this share of the screen's width, and at least so many letters wide. A screen with fewer `lines` needs its whole width for the grid. */
const SIDE_PLATE = { share: 0.135, letters: 7.6, lines: 27, gap: 6 };
/** On an upright screen with height to spare, it grows by this much instead. */
const TALL_PHONE = { height: 700, growth: 1.45 };

/** The finalists face each other from the sides, and the cards have all the felt between them. */
function fromTheSides(frame: Frame): Frame {
  const { inner, corners, handLane, plate, seats, text, viewport } = frame;
  const width = Math.max(inner.width * SIDE_PLATE.share, text.least * SIDE_PLATE.letters);
  const inset = Math.max(0, (inner.width - 7 * width) / 2, inner.width * 0.1 - 70);
  const bottom = railAt(frame, inner.x + inset) - SIDE_PLATE.gap;
  const height = clamp(bottom - corners[0].y - corners[0].height, plate.height, plate.height + width * 0.95);
  const at = (x: number): Box => ({ x, y: bottom - height, width, height });
  const taken = Math.max(inner.x, viewport.width - inner.x - inner.width) + inset + width + SIDE_PLATE.gap;
  return {
    ...frame,
    plate: { width: 0, height: 0 },
    handLane: { ...handLane, left: taken, right: viewport.width - taken },
    sidePlates: { [seats[0]!]: at(inner.x + inset), [seats[1]!]: at(inner.x + inner.width - inset - width) },
  };
}

function withSeats(whole: Frame, seats: number[]): Frame {
  const frame = { ...whole, seats };
  if (seats.length > 2 || !seats.includes(MIDDLE_SEAT)) return frame;
  if (!isUpright(frame))
    return frame.inner.height >= SIDE_PLATE.lines * frame.text.least ? fromTheSides(frame) : frame;
  const growth = frame.inner.height >= TALL_PHONE.height && !frame.print.isLarge ? TALL_PHONE.growth : 1;
  return {
    ...frame,
    plate: { width: frame.plate.width * growth * 1.1, height: frame.plate.height * growth },
  };
}

/** The layout remembers its searches by the frame, so each is made only once. */
const made = new WeakMap<Frame, Map<string, Frame>>();

/** Those who are still in share the whole table. */
export function seatedFrame(whole: Frame, { standings }: RoomSeats): Frame {
  const seats = standings.map(({ seat }) => seat);
  const frames = made.get(whole) ?? made.set(whole, new Map()).get(whole)!;
  return frames.get(seats.join()) ?? frames.set(seats.join(), withSeats(whole, seats)).get(seats.join())!;
}
