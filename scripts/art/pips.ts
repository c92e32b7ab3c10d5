import type { Suit } from '../../src/core/engine/cards.ts';
import { CARD_HEIGHT, CARD_WIDTH } from './stock.ts';
import { filled, pip, transformed } from './svg.ts';

/** Where the pips sit, from -1 (top row) to 1 (bottom row): in both side columns, and in the middle one. */
const LAYOUTS: Record<number, { sides: number[]; middle: number[]; size: number }> = {
  2: { sides: [], middle: [-0.8, 0.8], size: 46 },
  3: { sides: [], middle: [-0.9, 0, 0.9], size: 44 },
  4: { sides: [-0.88, 0.88], middle: [], size: 37 },
  5: { sides: [-0.88, 0.88], middle: [0], size: 37 },
  6: { sides: [-0.94, 0, 0.94], middle: [], size: 37 },
  7: { sides: [-0.97, 0, 0.97], middle: [-0.485], size: 35 },
  8: { sides: [-0.97, 0, 0.97], middle: [-0.485, 0.485], size: 35 },
  9: { sides: [-1, -0.39, 0.39, 1], middle: [0], size: 32 },
  10: { sides: [-1, -0.28, 0.28, 1], middle: [-0.64, 0.64], size: 32 },
};

const ROW_REACH = 80;
/** The side columns fill the space between the two indices, which lies a little right of centre. */
const FIELD = { left: 49, right: 130 };
const PIP_ASPECT = 0.92;

export function pipField(suit: Suit, count: number, colour: string): string {
  const { sides, middle, size } = LAYOUTS[count]!;
  const draw = (x: number, row: number): string => {
    // On whole pixels, a card's pips are copies of each other, which compress to nothing.
    const place = `translate(${Math.round(x)} ${Math.round(CARD_HEIGHT / 2 + row * ROW_REACH)}) rotate(${row > 0 ? 180 : 0})`;
    return transformed(place, pip(suit, 0, 0, size, filled(colour)));
  };
  const halfPip = (size * PIP_ASPECT) / 2;
  const middleX = sides.length > 0 ? (FIELD.left + FIELD.right) / 2 : CARD_WIDTH / 2;
  return [
    ...sides.map((row) => draw(FIELD.left + halfPip, row) + draw(FIELD.right - halfPip, row)),
    ...middle.map((row) => draw(middleX, row)),
  ].join('');
}
