import { sum } from '../../../../core/sum.ts';
import { chipsFor } from '../../../../model/chips.ts';
import { type Box, centreOf, clamp } from '../../../../platform/stage/geometry.ts';
import { piled, stack } from '../../../../table/scene/layout/chips.ts';
import { lightOn, UNUSED_RING } from '../../../../table/scene/layout/empty-table.ts';
import type { Frame } from '../../../../table/scene/layout/frame.ts';
import {
  type BareTable,
  type OpenBets,
  pillLabel,
  ringKey,
  ringUnder,
  targetAround,
} from '../../../../table/scene/layout/places.ts';
import {
  hasRowAbove,
  isUpright,
  pillHeight,
  plateOnRail,
  plateSize,
  railAt,
  seatCentre,
  sitsAbove,
} from '../../../../table/scene/layout/seats.ts';
import { t } from '../../../../text/translate.ts';
import type { RoomSeats } from '../standings.ts';
import { type OutlookPlace, outlookPlace } from './outlook-place.ts';

/** A stack with its ring is so many chips' widths tall, and a rival's chips are this share of the player's. */
const STACK = 1.6;
const RING_BELOW = 0.1;
const RIVALS_SHARE = 0.74;
const GAP = 4;
/** With less room than this for a chip's width, a bet is only its figure. */
const SMALLEST_CHIP = 20;
/** The grid moves up before chips get narrower than this. Below it, the rivals' give way to the player's. */
const FAIR_CHIP = 38;

/** The bets lie above `floor`. They `need` room for their figures, and for each pixel of a chip's width `perChip` more. */
function roomForBets(
  frame: Frame,
): Record<'floor' | 'need' | 'want' | 'perChip' | 'pill' | 'widest', number> {
  const pill = pillHeight(frame, clamp(frame.cardWidth * 0.26, 22, 34 * frame.unit));
  const { left } = frame.handLane;
  const floor = frame.sidePlates
    ? railAt(frame, left)
    : plateOnRail(frame, seatCentre(frame, frame.seats[0]!, false)).y;
  const row = pill + 3 * GAP;
  const [need, perChip] = hasRowAbove(frame)
    ? [2 * row + frame.plate.height, STACK * (1 + RIVALS_SHARE)]
    : [row, STACK];
  const widest = Math.max(52, frame.cardWidth * 0.66);
  const fair = FAIR_CHIP * frame.unit;
  // A fixed row above has its bets over it, however much room there is below.
  const want = frame.fixed?.above
    ? floor - frame.fixed.floor + frame.plate.height + row + STACK * fair
    : need + perChip * fair;
  return { floor, need, want, perChip, pill, widest };
}

/** Before the first bet there is more to say, and an upright screen needs another line for it. */
const wordsIn = (frame: Frame, band: Box, isFirstRound: boolean): Box =>
  isFirstRound && isUpright(frame) ? { ...band, height: band.height + 1.25 * frame.text.least } : band;

export const outlookPlaceIn = (frame: Frame, band: Box, isFirstRound = false): OutlookPlace =>
  outlookPlace(frame, wordsIn(frame, band, isFirstRound), roomForBets(frame));

/** Below `top`: the width of the bettor's chips, the others' share of it, the height left over, and the top of a row above's plates. */
function shareOfBets(
  frame: Frame,
  top: number,
  hasOutlook: boolean,
): Record<'largest' | 'rivalsShare' | 'spare' | 'upperPlates', number> {
  const { floor, need, perChip, pill, widest } = roomForBets(frame);
  const row = pill + 3 * GAP;
  const chipFor = (fitting: number): number => (fitting < SMALLEST_CHIP ? 0 : Math.min(fitting, widest));
  if (frame.fixed?.above) {
    // On the smallest screens the grid needs some of its room.
    const upperPlates = Math.max(frame.fixed.floor - frame.plate.height, top + row);
    const height = Math.min(upperPlates - top, floor - upperPlates - frame.plate.height);
    return { largest: chipFor((height - row) / STACK), rivalsShare: 1, spare: 0, upperPlates };
  }
  const isTight = (floor - top - need) / perChip < (hasOutlook ? FAIR_CHIP * RIVALS_SHARE : SMALLEST_CHIP);
  // Along the rail the rivals' chips take no more height than the player's, but in a row above they do.
  const rivalsShare =
    frame.fixed || frame.seats.length === 2 ? 1 : isTight ? Number(!hasRowAbove(frame)) : RIVALS_SHARE;
  const fitting = (floor - top - need) / (isTight ? STACK : perChip);
  const largest = chipFor(fitting);
  const spare = Math.max(0, fitting - largest) * STACK;
  return {
    largest,
    rivalsShare,
    spare,
    upperPlates: top + spare * 0.45 + largest * rivalsShare * STACK + row,
  };
}

/** Between rounds: every seat with its ring, its bet if it has been made, and its plate. */
export function openBets(
  { standings, bets: own, isFirstRound }: RoomSeats,
  { frame, band, viewer, yetToBet }: BareTable & { frame: Frame },
  hasOutlook: boolean,
): OpenBets {
  const { floor, pill } = roomForBets(frame);
  const outlook = hasOutlook ? outlookPlaceIn(frame, band, isFirstRound) : null;
  const words = outlook?.words ?? wordsIn(frame, band, isFirstRound);
  const above = outlook?.grid ?? words;
  const [top, plate] = [above.y + above.height, plateSize(frame)];
  const { largest, rivalsShare, spare, upperPlates } = shareOfBets(frame, top, hasOutlook);

  const seats = standings.map((standing) => {
    const { player, seat, bet } = standing;
    const centre = seatCentre(frame, seat, player === viewer);
    const isAbove = sitsAbove(frame, seat, player === viewer);
    const side = frame.sidePlates?.[seat];
    const plateBox =
      side ??
      (isAbove ? { x: centre - plate.width / 2, y: upperPlates, ...plate } : plateOnRail(frame, centre));
    const width = largest * (player === viewer ? 1 : rivalsShare);
    const label: Box = {
      x: centre - plateBox.width / 2,
      y: (side ? floor : plateBox.y) - pill - GAP - (isAbove ? 0 : spare * 0.25),
      width: plateBox.width,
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
  const stacks = seats.filter(({ box }) => box.width > 0);
  const mine = stacks.find(({ player }) => player === viewer);
  return {
    chips: stacks.flatMap(({ player, seat, pile, box, plateBox }) =>
      stack(piled(pile, 'player'), box, ringKey(seat)).map((chip) => ({
        ...chip,
        home: player === viewer ? undefined : centreOf(plateBox),
      })),
    ),
    rings: stacks.map(({ seat, pile, box }) =>
      ringUnder(ringKey(seat), box, pile.length > 0 ? 1 : UNUSED_RING),
    ),
    labels: seats
      .filter(({ pile }) => pile.length > 0)
      .map(({ player, seat, pile, label }) =>
        pillLabel(
          `next ${seat}`,
          t('label.nextBet', { bet: sum(pile) }),
          label,
          player === viewer ? 'active' : 'plain',
        ),
      ),
    ringTargets: mine ? [{ seat: mine.seat, box: targetAround(mine.box) }] : [],
    plates: seats.map(({ seat, plateBox }) => ({ seat, box: plateBox })),
    light: mine ? lightOn(mine.box) : null,
    words,
    grid: outlook?.grid,
    ...(words.y < band.y && { emblem: null }),
  };
}
