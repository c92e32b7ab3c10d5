import { type Box, CARD_RATIO, overlaps } from '../../../platform/stage/geometry.ts';
import type { Frame } from './frame.ts';
import { type Layout, SMALLEST_TARGET } from './places.ts';

/** In letters. */
const SEAL = { padding: 1.2, height: 1.8 };
/** How far below the shoe's middle the seal may end, in the shoe's widths. Any higher, it would hide the gauge. */
const DROPS = [1.14, 0.85, 0.6];

/**
 * What takes a tap on the shoe, and the seal at its foot, which holds so many `letters`. There is none where something
 * else needs that part of the felt.
 */
export function shoeTarget(
  { shoe, inner, text }: Frame,
  layout: Layout,
  letters: number,
): { box: Box; seal: Box } | undefined {
  const drawn = [
    layout.words ?? layout.band,
    ...layout.labels.map(({ box }) => box),
    ...layout.cards.flatMap(({ face, x, y, width }) => {
      const height = width * CARD_RATIO;
      return face === 'cut' ? [] : { x: x - width / 2, y: y - height / 2, width, height };
    }),
  ];
  const targets = [
    ...layout.plates.map(({ box }) => box),
    ...layout.closedHands,
    ...layout.hiddenBets,
    ...(layout.grid ? [layout.grid] : []),
  ];
  const [width, height] = [text.least * (letters + SEAL.padding), text.least * SEAL.height];
  const right = Math.min(shoe.x + shoe.width * 0.9, inner.x + inner.width + 4);
  return DROPS.map((drop) => {
    const bottom = shoe.y + shoe.width * drop;
    // The shoe lies askew, with its foot toward the dealer.
    const x = Math.min(shoe.x - shoe.width * drop * 0.3 - width / 2, right - width);
    const left = Math.min(x, shoe.x - shoe.width * 0.9, right - SMALLEST_TARGET);
    const top = Math.min(shoe.y - shoe.width, bottom - SMALLEST_TARGET);
    return {
      box: { x: left, y: top, width: right - left, height: bottom - top },
      seal: { x, y: bottom - height, width, height },
    };
  }).find(
    ({ box, seal }) =>
      !drawn.some((each) => overlaps(each, seal)) && !targets.some((each) => overlaps(each, box)),
  );
}
