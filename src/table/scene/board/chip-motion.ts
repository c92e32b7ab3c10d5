import { centreOf, type Point, scatter } from '../../../platform/stage/geometry.ts';
import type { ChipPlace } from '../layout/chips.ts';
import type { ChipSprite } from './bet-sprites.ts';
import { differs, SLIDE, type Transition } from './movement.ts';

const CHIP_FLIGHT = 0.26;
/** However tall a stack, its last chip is down this long after its first. */
const LONGEST_DROP = 0.15;

const restingPose = ({ x, y, width }: ChipPlace): object => ({ x, y, width });

/** Chips that travel together keep their places in the stack. */
const stackedAt = ({ x, y }: Point, { level, width }: ChipPlace): Point => ({
  x,
  y: y - Math.min(level, 8) * width * 0.1,
});

/**
 * Chips arrive as a stack held just off the felt, and drop from the bottom up, as a dealer cuts them. Each lands a
 * little out of place and is squared. `turn` is its place in the drop, from 0 to 1.
 */
function bring(
  { timeline }: Transition,
  { pose }: ChipSprite,
  place: ChipPlace,
  from: Point,
  at: number,
  turn: number,
): void {
  const { x, width } = place;
  const [wide, drops] = [
    (scatter(x + place.level) - 0.5) * width * 0.22,
    CHIP_FLIGHT - 0.05 + turn * LONGEST_DROP,
  ];
  Object.assign(pose, stackedAt(from, place), { width, alpha: 0 });
  timeline.to(pose, { alpha: 1, lift: 0.55, duration: 0.05 }, at);
  timeline.to(
    pose,
    { ...restingPose(place), x: x + wide, duration: CHIP_FLIGHT - 0.05, ease: 'power2.out' },
    at,
  );
  timeline.to(pose, { lift: 0, duration: 0.05, ease: 'power1.in' }, at + drops);
  timeline.to(pose, { x, duration: 0.06 }, at + drops + 0.03);
}

export function moveChips(transition: Transition, places: ChipPlace[]): void {
  const { board, timeline, at, frame, losing, rack } = transition;
  const player = rack ?? centreOf(frame.dock);
  const dealer = { x: frame.viewport.width * 0.5 - frame.cardWidth * 1.4, y: -frame.cardWidth * 0.4 };
  const arriving = places.filter(({ key }) => !board.chips.get(key));
  board.chips.change(places, {
    make: board.makeChip,
    enter(chip, place) {
      chip.tint = place.tint ?? 0xffffff;
      const isPaid = place.source === 'dealer';
      const stack = arriving.filter(({ hand }) => hand === place.hand);
      const turn = stack.indexOf(place) / Math.max(4, stack.length - 1);
      // The dealer pays from one end of the table to the other.
      const wait = isPaid ? 0.05 * (1 - place.x / frame.viewport.width) : 0;
      bring(transition, chip, place, isPaid ? dealer : (place.home ?? player), at + wait, turn);
    },
    move(chip, place, from) {
      if (differs(place, from, 'x', 'y', 'width'))
        timeline.to(chip.pose, { ...restingPose(place), ...SLIDE }, at);
      if (place.tint !== from.tint) timeline.set(chip, { tint: place.tint ?? 0xffffff }, at);
    },
    leave({ pose }, place) {
      const goal = stackedAt(losing && !place.isWon ? dealer : (place.home ?? player), place);
      // A stack is drawn off by its foot, so its top trails.
      const start = at + Math.min(place.level * 0.004, 0.04);
      timeline.to(pose, { ...goal, duration: 0.32, ease: 'power2.in' }, start);
      timeline.to(pose, { alpha: 0, duration: 0.08 }, start + 0.24);
    },
  });
}
