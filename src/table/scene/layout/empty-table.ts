import { sum } from '../../../core/sum.ts';
import type { BetsShown } from '../../../model/bets.ts';
import { MIDDLE_SEAT } from '../../../model/records.ts';
import { type Box, CARD_RATIO, clamp, overlaps } from '../../../platform/stage/geometry.ts';
import { t } from '../../../text/translate.ts';
import { piled, stack } from './chips.ts';
import type { Frame } from './frame.ts';
import {
  type LabelPlace,
  type Layout,
  type OpenBets,
  pillLabel,
  ringKey,
  ringUnder,
  targetAround,
} from './places.ts';
import { isUpright, pillHeight, plateOnRail, plateSize, railAt, seatCentre } from './seats.ts';

/** A newcomer's caption lies under the band. */
const CAPTION_ROOM = 40;
export const UNUSED_RING = 0.45;

/** On the ring under a stack. */
export const lightOn = (chips: Box): Box => ({
  ...chips,
  y: ringUnder(0, chips).y - chips.width / 2,
  height: chips.width,
});

export const emblemSize = ({ cardWidth, inner, isTall }: Frame): number =>
  Math.min(cardWidth * CARD_RATIO * (isTall ? 0.82 : 0.92), inner.width * 0.34);

/** The house's mark fills this share of its size. It is left out where the band would cut its title. */
const EMBLEM_DRAWN = 0.72;

export const emblemIn = (frame: Frame, place: Box): Box | null =>
  place.height >= emblemSize(frame) * EMBLEM_DRAWN ? place : null;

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

/** The rings with the next bets, and the company waiting to be dealt in. `top` is the foot of the band. */
export function emptyTable(
  frame: Frame,
  top: number,
  bets: BetsShown | null,
  company: readonly number[],
): OpenBets {
  const { handLane, unit } = frame;
  const upright = isUpright(frame);
  const plate = plateSize(frame);
  const pitch = seatCentre(frame, MIDDLE_SEAT + 1, true) - seatCentre(frame, MIDDLE_SEAT, true);
  const pill = pillHeight(frame, clamp(frame.cardWidth * 0.24, 22, (frame.isTall ? 46 : 32) * unit));
  const rowAbove = upright && company.length > 0 ? plate.height + 4 : 0;
  const room = handLane.bottom - top - rowAbove - pill - 6;
  const width = Math.max(30, Math.min(Math.max(48, frame.cardWidth * 0.68), pitch / 1.5, room / 1.5));
  const height = width * 1.5;
  const spare = Math.max(0, room - height);
  const platesAt = top + Math.min(CAPTION_ROOM * unit, spare);
  const y = top + rowAbove + Math.max(spare * 0.7, rowAbove && platesAt - top);

  const rings = (bets?.rings ?? []).map((seat) => {
    const offset = seat - MIDDLE_SEAT;
    const centre = frame.centre + offset * pitch;
    // The outer rings follow the rail's curve.
    const rise = Math.abs(offset) * Math.min(frame.rail.rise * 0.22, rowAbove ? 0 : y - top);
    return {
      seat,
      pile: bets!.piles.get(seat) ?? [],
      box: { x: centre - width / 2, y: y - rise, width, height },
    };
  });
  const label = ({ seat, pile, box }: (typeof rings)[number]): LabelPlace => {
    const isSelected = seat === bets!.selected;
    const under: Box = {
      x: box.x + (width - pitch) / 2 + 4,
      y: box.y + height + width * 0.1 + 2,
      width: pitch - 8,
      height: pill,
    };
    if (pile.length === 0 && !isSelected)
      return pillLabel(`next ${seat}`, '+', { ...under, y: ringUnder(0, box).y - pill / 2 });
    const tone = isSelected && bets!.piles.size > 1 ? 'active' : 'plain';
    return pillLabel(`next ${seat}`, t('label.nextBet', { bet: sum(pile) }), under, tone);
  };
  const lit = rings.find(({ seat }) => seat === bets!.selected)?.box;
  return {
    chips: rings.flatMap(({ seat, pile, box }) => stack(piled(pile, 'player'), box, ringKey(seat))),
    rings: rings.map(({ seat, pile, box }) =>
      ringUnder(ringKey(seat), box, pile.length > 0 || seat === bets!.selected ? 1 : UNUSED_RING),
    ),
    labels: rings.map(label),
    ringTargets: rings.map(({ seat, box }) => ({ seat, box: targetAround(box) })),
    plates: company.map((seat) => {
      const centre = seatCentre(frame, seat, false);
      return {
        seat,
        box: upright ? { x: centre - plate.width / 2, y: platesAt, ...plate } : plateOnRail(frame, centre),
      };
    }),
    light: lit ? lightOn(lit) : null,
  };
}
