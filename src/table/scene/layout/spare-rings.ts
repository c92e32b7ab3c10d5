import { MIDDLE_SEAT } from '../../../model/records.ts';
import { type Box, overlaps } from '../../../platform/stage/geometry.ts';
import { UNUSED_RING } from './empty-table.ts';
import type { Frame } from './frame.ts';
import { type Layout, pillLabel, ringKey, ringUnder, targetAround } from './places.ts';
import { pillHeight, railAt } from './seats.ts';

const STEP = 8;

/** The first place along the rail, going out from the middle, where a ring is clear of everything. */
function clearPlace(frame: Frame, side: number, taken: Box[]): Box | null {
  const { left, right } = frame.handLane;
  const width = frame.shape === 'narrow' ? 32 : Math.max(32, frame.cardWidth * 0.46);
  const gap = frame.shape === 'narrow' ? 2 : width * 0.4;
  for (let centre = frame.centre + side * frame.cardWidth * 1.7; ; centre += side * STEP) {
    const x = Math.max(left + width * 0.2, Math.min(centre - width / 2, right - width * 1.2));
    const box = { x, y: railAt(frame, x + (side > 0 ? width : 0)) - width * 1.2 - gap, width, height: width };
    const target = targetAround(box);
    const room = { ...target, x: target.x - gap, width: target.width + 2 * gap };
    if (!taken.some((other) => overlaps(room, other))) return box;
    if (x !== centre - width / 2) return null;
  }
}

/** Beside a finished round, offers the player's other `seats`, as far as the cards leave room. */
export function withSpareRings(layout: Layout, frame: Frame, seats: number[], hands: Box[]): Layout {
  const taken = [...hands, ...[...layout.plates, ...layout.ringTargets].map(({ box }) => box)];
  const spare = seats.flatMap((seat) => {
    const box = seat === MIDDLE_SEAT ? null : clearPlace(frame, Math.sign(seat - MIDDLE_SEAT), taken);
    return box ? [{ seat, box, ring: ringUnder(ringKey(seat), box, UNUSED_RING) }] : [];
  });
  const plus = pillHeight(frame, 22);
  const labels = spare.map(({ seat, ring: { x, y } }) =>
    pillLabel(`next ${seat}`, '+', { x: x - plus / 2, y: y - plus / 2, width: plus, height: plus }),
  );
  return {
    ...layout,
    rings: [...layout.rings, ...spare.map(({ ring }) => ring)],
    labels: [...layout.labels, ...labels],
    ringTargets: [...layout.ringTargets, ...spare.map(({ seat, box }) => ({ seat, box: targetAround(box) }))],
  };
}
