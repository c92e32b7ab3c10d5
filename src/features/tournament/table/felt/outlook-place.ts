import { type Box, clamp } from '../../../../platform/stage/geometry.ts';
import type { Frame } from '../../../../table/scene/layout/frame.ts';
import { isUpright } from '../../../../table/scene/layout/seats.ts';

/** The grid's size, in its own letters, with a line for its key. */
const GRID = { width: 30, height: 9.05, wrapsBelow: 21 };
const GAP = 3;

export interface OutlookPlace {
  /** For the banner, which leaves the band. */
  words: Box;
  grid: Box;
  fontSize: number;
  /** The two are one plate, with the words on top. */
  isJoined: boolean;
}

/**
 * The banner and the grid, as near the band as they can be while the bets have the height that they `want` above the
 * `floor`. Where even the height that they `need` is lacking, the two lie side by side, or the grid scrolls.
 */
export function outlookPlace(
  frame: Frame,
  band: Box,
  { floor, need, want }: Record<'floor' | 'need' | 'want', number>,
): OutlookPlace {
  const { inner, corners, centre, text, unit, shape, handLane } = frame;
  const usual = shape === 'roomy' ? 17 : inner.height >= 700 ? 14 : inner.height >= 400 ? 12.5 : 12;
  const fontSize = Math.max(text.least, usual * unit * text.growth);
  const top = corners[0].y + corners[0].height;
  const lane = 2 * Math.min(centre - handLane.left, handLane.right - centre);
  const heightAt = (width: number): number =>
    fontSize * (GRID.height + (width < GRID.wrapsBelow * fontSize ? 2.2 : 0));
  const width = Math.min(lane, GRID.width * fontSize);
  // Without chips, the bets' figures need less space around them.
  const room = floor - need - top + (isUpright(frame) ? 0 : 2 * GAP);
  const stacked = band.height + heightAt(width);
  if (stacked > room && !isUpright(frame)) {
    const wide = Math.min(width, Math.max(lane * 0.54, (GRID.wrapsBelow + 2) * fontSize));
    const grid = { x: centre + lane / 2 - wide, y: top, width: wide, height: Math.min(room, heightAt(wide)) };
    return {
      words: { ...grid, x: centre - lane / 2, width: lane - wide - 2 * GAP },
      grid,
      fontSize,
      isJoined: false,
    };
  }
  const y = clamp(floor - want - stacked, top, band.y);
  const height = Math.min(stacked, room) - band.height;
  const shared = Math.max(width, band.width);
  const words = { x: centre - shared / 2, y, width: shared, height: band.height };
  return { words, grid: { ...words, y: y + band.height, height }, fontSize, isJoined: true };
}
