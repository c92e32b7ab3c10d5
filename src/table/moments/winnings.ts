import { centreOf, type Point, scatter } from '../../platform/stage/geometry.ts';
import type { Transition } from '../scene/board/movement.ts';
import type { ChipPlace } from '../scene/layout/chips.ts';
import { layOut, type LayoutOptions } from '../scene/layout/layout.ts';
import { handKey, type Layout, seatOf } from '../scene/layout/places.ts';
import type { Beat } from '../script.ts';
import { COUNTS } from '../timing.ts';

/** How many chips are seen in the air. A huge win has all of them, however few it was paid in. */
const IN_THE_AIR = { good: 5, huge: 16 };

interface Flight {
  size: keyof typeof IN_THE_AIR;
  to: Point;
  /** How far the arc bows out, as a share of its length. */
  bow: number;
}

/** One chip along an arc. A huge win's tumble. */
function fly(
  { board, timeline }: Transition,
  from: ChipPlace,
  { size, to, bow }: Flight,
  at: number,
  turn: number,
): void {
  // Above the foot of a stack, a chip has no shadow to tumble with it.
  const chip = board.flourishes.addChild(board.makeChip({ ...from, level: 1 + turn }));
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const side = bow * (0.4 + scatter(turn)) * (dx > 0 ? 1 : -1);
  const [spin, flips] = size === 'huge' ? [(scatter(turn + 0.3) - 0.5) * 7, 1 + (turn % 2)] : [0, 0];
  const way = { share: 0 };
  const onUpdate = (): void => {
    const { share } = way;
    const swell = 4 * share * (1 - share);
    Object.assign(chip.pose, {
      x: from.x + dx * share + dy * side * swell,
      y: from.y + dy * share - dx * side * swell,
      width: from.width * (1 - 0.5 * share) + 12 * swell,
      alpha: share > 0 ? Math.min(1, (1 - share) * 14) : 0,
    });
    chip.rotation = spin * share;
    chip.scale.y = 0.7 + 0.3 * Math.cos(2 * Math.PI * flips * share);
  };
  onUpdate();
  timeline.to(way, { share: 1, duration: COUNTS[size].after, ease: 'sine.inOut', onUpdate }, at);
}

/** Where a person's chips are counted: on their plate where players compete, in the corner in a run, and otherwise nowhere. */
function balanceOf(seat: number, { plates }: Layout, { frame, shows }: LayoutOptions): Point | undefined {
  const plate = plates.find((each) => each.seat === seat);
  if (shows.room) return plate && centreOf(plate.box);
  const { x, y, height } = frame.corners[0];
  return shows.betsBy === 'rack' ? { x: x + height * 0.6, y: y + height * 0.3 } : undefined;
}

/**
 * A good or a huge win's chips fly to the balance, from the top of the stack down, and land for as long as it counts.
 * Call it before the board is given the beat's layout, which would send them to the dock.
 */
export function carryWinnings(
  transition: Transition,
  { kind, view, wins = [] }: Beat,
  options: LayoutOptions,
): void {
  if (kind !== 'collect' || wins.every(({ size }) => size === 'small')) return;
  const { board, timeline, at } = transition;
  const paid = layOut(view, options, { chips: { view, areCollected: false } });
  const departures = new Map<string, number>();
  for (const { player, size } of wins) {
    const spots = view.spots.flatMap((spot, index) => (spot.player === player ? [index] : []));
    const hands = spots.flatMap((spot) =>
      view.spots[spot]!.hands.map((_, hand) => handKey(view, { spot, hand })),
    );
    const winnings = paid.chips
      .filter(({ source, hand }) => source === 'dealer' && hands.includes(hand))
      .sort((a, b) => b.level - a.level);
    const to = balanceOf(seatOf(view.spots[spots[0]!]!), paid, options);
    if (size === 'small' || !to || winnings.length === 0) continue;
    const count = size === 'huge' ? IN_THE_AIR.huge : Math.min(IN_THE_AIR.good, winnings.length);
    const leavesAt = (turn: number): number => at + (COUNTS[size].length * turn) / count;
    const flight = { size, to, bow: options.shows.room ? 0.9 : 0.14 };
    for (let turn = 0; turn < count; turn++)
      fly(transition, winnings[Math.floor((turn * winnings.length) / count)]!, flight, leavesAt(turn), turn);
    // Each goes with the last of those that fly from its place.
    winnings.forEach(({ key }, index) =>
      departures.set(key, leavesAt(Math.ceil(((index + 1) * count) / winnings.length) - 1)),
    );
  }
  // The next bet's name goes where the winnings stand, so it waits for them to leave.
  transition.labelDelay = Math.max(at, ...departures.values()) - at;
  board.chips.change(
    paid.chips.filter(({ key }) => !departures.has(key)),
    {
      make: board.makeChip,
      enter() {},
      move() {},
      leave: ({ pose }, { key }) => timeline.set(pose, { alpha: 0 }, departures.get(key) ?? at),
    },
  );
}
