import { sum } from '../../../core/sum.ts';
import type { BetsShown } from '../../../model/bets.ts';
import { chipsFor } from '../../../model/chips.ts';
import { type Box, centreOf, clamp } from '../../../platform/stage/geometry.ts';
import { t } from '../../../text/translate.ts';
import type { Standing } from '../../activity.ts';
import { piled, stack } from './chips.ts';
import { lightOn, type Rings, UNUSED_RING } from './empty-table.ts';
import type { Frame } from './frame.ts';
import { pillLabel, ringKey, ringUnder, targetAround } from './places.ts';
import { isUpright, pillHeight, plateOnRail, plateSize, seatCentre } from './seats.ts';

/** A stack with its ring is so many chips' widths tall, and a rival's chips are this share of the player's. */
const STACK = 1.6;
const RING_BELOW = 0.1;
const RIVALS_SHARE = 0.74;
const GAP = 4;

/**
 * Standings between rounds: every seat with its ring, its bet if it has been made, and its plate.
 * `top` is the foot of the band, and `yetToBet` has the players whose chips have still to arrive.
 */
export function openBets(
  frame: Frame,
  top: number,
  standings: Standing[],
  viewer: number,
  own: BetsShown | null,
  yetToBet: readonly number[],
): Rings {
  const upright = isUpright(frame);
  const pill = pillHeight(frame, clamp(frame.cardWidth * 0.26, 22, 34 * frame.unit));
  const plate = plateSize(frame);
  const room = plateOnRail(frame, frame.handLane.left).y - top - pill - 3 * GAP;
  const fitting = upright
    ? (room - plate.height - pill - 3 * GAP) / (STACK * (1 + RIVALS_SHARE))
    : room / STACK;
  const largest = clamp(fitting, 24, Math.max(52, frame.cardWidth * 0.66));
  const spare = Math.max(0, fitting - largest) * STACK;
  const rivalsFloor = top + spare * 0.45 + largest * RIVALS_SHARE * STACK + pill + 3 * GAP;

  const seats = standings.map((standing) => {
    const { player, seat, bet } = standing;
    const centre = seatCentre(frame, seat, player === viewer);
    const isAbove = upright && player !== viewer;
    const plateBox = isAbove
      ? { x: centre - plate.width / 2, y: rivalsFloor, ...plate }
      : plateOnRail(frame, centre);
    const width = largest * (player === viewer ? 1 : RIVALS_SHARE);
    const label: Box = {
      x: centre - plate.width / 2,
      y: plateBox.y - pill - GAP - (isAbove ? 0 : spare * 0.25),
      width: plate.width,
      height: pill,
    };
    const box: Box = {
      x: centre - width / 2,
      y: label.y - GAP - width * STACK,
      width,
      height: width * (STACK - RING_BELOW),
    };
    const pile = yetToBet.includes(player)
      ? []
      : ((player === viewer ? own?.piles.get(seat) : null) ?? chipsFor(bet ?? 0));
    return { ...standing, plateBox, label, box, pile };
  });
  const playing = seats.filter(({ isOut }) => !isOut);
  const mine = seats.find(({ player }) => player === viewer)!;
  return {
    chips: playing.flatMap(({ player, seat, pile, box, plateBox }) =>
      stack(piled(pile, 'player'), box, ringKey(seat)).map((chip) => ({
        ...chip,
        home: player === viewer ? undefined : centreOf(plateBox),
      })),
    ),
    rings: playing.map(({ seat, pile, box }) =>
      ringUnder(ringKey(seat), box, pile.length > 0 ? 1 : UNUSED_RING),
    ),
    labels: playing
      .filter(({ pile }) => pile.length > 0)
      .map(({ player, seat, pile, label }) =>
        pillLabel(
          `next ${seat}`,
          t('label.nextBet', { bet: sum(pile) }),
          label,
          player === viewer ? 'active' : 'plain',
        ),
      ),
    ringTargets: [{ seat: mine.seat, box: targetAround(mine.box) }],
    plates: seats.map(({ seat, plateBox }) => ({ seat, box: plateBox })),
    light: lightOn(mine.box),
  };
}
