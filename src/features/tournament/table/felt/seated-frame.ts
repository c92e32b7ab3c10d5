import { SEAT_OF_PLAYER } from '../../../../core/tournament/rooms.ts';
import { type Box, CARD_RATIO, clamp } from '../../../../platform/stage/geometry.ts';
import type { Frame } from '../../../../table/scene/layout/frame.ts';
import { isUpright, plateOnRail, railAt, seatCentre } from '../../../../table/scene/layout/seats.ts';
import type { RoomSeats } from '../standings.ts';

/** A finalist's plate is this share of the screen's width, and at least so many letters wide. A screen with fewer `lines` needs its whole width for the grid. */
const SIDE_PLATE = { share: 0.135, letters: 7.6, lines: 27, gap: 6 };
/** On an upright screen the finalists' plates stand on the rail, and are these shares of its height. */
const RAIL_PLATE = { height: 0.18, inLargePrint: 0.145, width: 0.165, most: 200 };
/** Any other plate is as tall as its face: a share of the screen's height, within limits. Its words need so many letters. */
const FACE = { sideways: 0.102, upright: 0.063, most: 82, letters: 8.5 };
/** With fewer `letters` across, four fixed seats are two rows. The dealer's cards are then as wide as this share of the height that cards can have. */
const FIXED_ROWS = { letters: 50, dealer: 0.17 };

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

function onTheRail(frame: Frame): Frame {
  const { inner, text, unit, print } = frame;
  const room = Math.min(inner.height, (RAIL_PLATE.most * unit) / RAIL_PLATE.height);
  const width = Math.max(room * RAIL_PLATE.width, text.least * SIDE_PLATE.letters);
  return { ...frame, plate: { width, height: room * RAIL_PLATE[print.isLarge ? 'inLargePrint' : 'height'] } };
}

function withLargeFaces(frame: Frame): Frame {
  const { inner, plate, text, unit, print } = frame;
  // Large print needs the height for its cards.
  if (print.isLarge) return frame;
  const wanted = Math.min(inner.height * FACE[isUpright(frame) ? 'upright' : 'sideways'], FACE.most * unit);
  const height = Math.max(plate.height, wanted);
  const width = Math.max(plate.width * (height / plate.height) ** 0.75, height + text.least * FACE.letters);
  return { ...frame, plate: { width, height } };
}

function withSeats(whole: Frame, seats: number[], ownSeat: number): Frame {
  const frame = { ...whole, seats, ownSeat };
  if (seats.length > 2) return withLargeFaces(frame);
  if (isUpright(frame)) return onTheRail(frame);
  return frame.inner.height >= SIDE_PLATE.lines * frame.text.least
    ? fromTheSides(frame)
    : withLargeFaces(frame);
}

/** Four equal seats in the players' order: along the rail, or two by two. */
function withFixedSeats(whole: Frame): Frame {
  const fixed = { above: 0, floor: 0, dealerWidth: whole.dealerWidth };
  const frame = withLargeFaces({ ...whole, seats: SEAT_OF_PLAYER, fixed });
  const { inner, text, dealerLane, bandHeight, plate, seats } = frame;
  if (!isUpright(frame) || inner.width >= FIXED_ROWS.letters * text.least) return frame;
  const forCards = dealerLane.height - bandHeight - 2 * plate.height;
  const dealerWidth = Math.min(frame.dealerWidth, forCards * FIXED_ROWS.dealer);
  const inRows = { ...frame, fixed: { above: 2, floor: 0, dealerWidth } };
  const top = dealerLane.y + dealerWidth * CARD_RATIO + bandHeight;
  const bottom = plateOnRail(inRows, seatCentre(inRows, seats[0]!, false)).y;
  return { ...frame, fixed: { ...inRows.fixed, floor: (top + bottom + plate.height) / 2 } };
}

/** The layout remembers its searches by the frame, so each is made only once. */
const made = new WeakMap<Frame, Map<string, Frame>>();

/** Those who are still in share the whole table, unless their seats are fixed. */
export function seatedFrame(whole: Frame, { standings, ownSeat, areFixed }: RoomSeats): Frame {
  const seats = standings.map(({ seat }) => seat);
  const frames = made.get(whole) ?? made.set(whole, new Map()).get(whole)!;
  const key = areFixed ? 'fixed' : [ownSeat, ...seats].join();
  if (!frames.has(key)) frames.set(key, areFixed ? withFixedSeats(whole) : withSeats(whole, seats, ownSeat));
  return frames.get(key)!;
}
