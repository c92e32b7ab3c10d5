import {
  type Box,
  boxAround,
  CARD_RATIO,
  centreOf,
  clamp,
  overlaps,
  widened,
} from '../../platform/stage/geometry.ts';
import { CHIP_RATIO } from '../scene/layout/chips.ts';
import type { Layout } from '../scene/layout/places.ts';

/** Kept free around a bubble. */
const GAP = 5;
/** Kept free around chips and their rings, which seem to reach further than they do. */
const AROUND_CHIPS = 3;
/** In the bubble's own letters: the tail's length, and its least distance from a corner. */
const TAIL = { length: 0.45, inset: 1.1 };
/** How far it can point: across bare felt, and down across its player's own cards and chips. */
const REACH = { bare: 2, across: 13 };
/** As distances from the face: for each line of height, and in letters for lying below it, or without a tail. */
const COSTS = { line: 2.5, below: 1, noTail: 14 };

/** One way to set the words. One that shows the speaker's face needs no tail. */
export interface Shape {
  width: number;
  height: number;
  hasFace: boolean;
}

export interface Surroundings {
  within: Box;
  /** The speaker's. */
  face: Box;
  /** What it may never cover, and what it may where there is no other room. */
  taken: Box[];
  chips: Box[];
  /** What a tail must not point across, or it would be another's. */
  others: Box[];
  letter: number;
}

export interface BubblePlace<Kind extends Shape = Shape> {
  shape: Kind;
  box: Box;
  tail: { side: 'top' | 'bottom'; x: number } | null;
}

/** What is drawn on the stage, which the page can't measure. */
export function drawnOn({ cards, labels, chips, rings }: Layout): Pick<Surroundings, 'taken' | 'chips'> {
  const cardBoxes = cards.map((card) => {
    const [cos, sin] = [Math.abs(Math.cos(card.rotation)), Math.abs(Math.sin(card.rotation))];
    return boxAround(card, card.width * (cos + CARD_RATIO * sin), card.width * (sin + CARD_RATIO * cos));
  });
  return {
    taken: [...cardBoxes, ...labels.map(({ box }) => box)],
    chips: [...chips, ...rings].map((each) =>
      widened(boxAround(each, each.width, each.width * CHIP_RATIO), AROUND_CHIPS),
    ),
  };
}

function tailFrom(box: Box, { face, taken, chips, others, letter }: Surroundings): BubblePlace['tail'] {
  const { x } = centreOf(face);
  const side = box.y < face.y ? 'bottom' : 'top';
  const [from, to] = side === 'bottom' ? [box.y + box.height, face.y] : [face.y + face.height, box.y];
  const at = clamp(x, box.x + TAIL.inset * letter, box.x + box.width - TAIL.inset * letter);
  const way = { x: at, y: from, width: 0, height: to - from };
  const ahead = { ...way, height: REACH.bare * letter };
  const isAimed =
    way.height <= ahead.height ||
    (side === 'bottom' &&
      way.height <= REACH.across * letter &&
      [...taken, ...chips].some((each) => overlaps(each, ahead)));
  const isClear =
    Math.abs(at - x) <= face.width / 2 &&
    way.height >= 0 &&
    isAimed &&
    !others.some((other) => overlaps(other, way));
  return isClear ? { side, x: at - box.x } : null;
}

function isFree(box: Box, tail: BubblePlace['tail'], taken: Box[], letter: number): boolean {
  const length = TAIL.length * letter;
  const y = tail?.side === 'top' ? box.y - length : box.y + box.height;
  const tip = tail && { x: box.x + tail.x - length, y, width: 2 * length, height: length };
  return !taken.some((each) => overlaps(each, box) || (tip && overlaps(each, tip)));
}

function nearest<Kind extends Shape>(
  shapes: Kind[],
  around: Surroundings,
  taken: Box[],
): BubblePlace<Kind> | null {
  const { within, face, letter } = around;
  const centre = centreOf(face);
  let [best, least]: [BubblePlace<Kind> | null, number] = [null, Infinity];
  for (const shape of shapes) {
    const { width, height, hasFace } = shape;
    const gap = hasFace ? GAP : Math.max(GAP, TAIL.length * letter + 1);
    // The best place is by the face, or else against something.
    const xs = [
      centre.x - 2 * letter,
      ...taken.flatMap((each) => [each.x - width - GAP, each.x + each.width + GAP]),
    ];
    const ys = taken.flatMap((each) => [each.y - height - gap, each.y + each.height + gap]);
    const rows = new Set(ys.map((each) => clamp(each, within.y, within.y + within.height - height)));
    for (const x of new Set(xs.map((each) => clamp(each, within.x, within.x + within.width - width)))) {
      const across =
        Math.abs(x + 2 * letter - centre.x) * 0.15 + Math.abs(clamp(centre.x, x, x + width) - centre.x);
      if (across + height * COSTS.line >= least) continue;
      const inColumn = taken.filter((each) => each.x <= x + width && x <= each.x + each.width);
      for (const y of rows) {
        const away = Math.hypot(across, clamp(centre.y, y, y + height) - centre.y);
        const letters = hasFace ? COSTS.noTail : y > centre.y ? COSTS.below : 0;
        const cost = away + height * COSTS.line + letters * letter;
        if (cost >= least) continue;
        const box = { x, y, width, height };
        if (!isFree(box, null, inColumn, letter)) continue;
        const tail = hasFace ? null : tailFrom(box, around);
        if ((hasFace || tail) && isFree(box, tail, taken, letter))
          [best, least] = [{ shape, box, tail }, cost];
      }
    }
  }
  return best;
}

/** Free felt near the speaker, if there is any. A bubble stays where it was `before` for as long as it can. */
export function placeBubble<Kind extends Shape>(
  shapes: Kind[],
  around: Surroundings,
  before?: BubblePlace<Kind> | null,
): BubblePlace<Kind> | null {
  const everything = [...around.taken, ...around.chips];
  if (before) {
    const tail = before.tail && tailFrom(before.box, around);
    if ((tail || !before.tail) && isFree(before.box, tail, everything, around.letter))
      return { ...before, tail };
  }
  return nearest(shapes, around, everything) ?? nearest(shapes, around, around.taken);
}
