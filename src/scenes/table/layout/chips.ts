import type { Box } from '../../../stage/geometry.ts';

/** A chip's picture is this much taller than wide, and the next in a stack lies this much higher. */
export const CHIP_RATIO = 80 / 88;
const CHIP_STEP = 9 / 88;

export interface ChipPlace {
  key: string;
  value: number;
  x: number;
  y: number;
  width: number;
  /** From the bottom of its stack. */
  level: number;
  /** Whose it is, which decides where it flies from. */
  source: 'player' | 'dealer';
  /** The key of its hand. */
  hand: number;
}

/** Piles chips inside `box`, closer together when there are many. */
export function stack(values: number[], box: Box, hand: number, source: ChipPlace['source']): ChipPlace[] {
  const { width } = box;
  const step = Math.min(
    width * CHIP_STEP,
    (box.height - width * CHIP_RATIO) / Math.max(1, values.length - 1),
  );
  return values.map((value, level) => ({
    key: `${hand} ${source} ${level} ${value}`,
    value,
    x: box.x + width / 2 + (level === 0 ? 0 : Math.sin(level * 2.4 + hand) * width * 0.018),
    y: box.y + box.height - (width * CHIP_RATIO) / 2 - level * step,
    width,
    level,
    source,
    hand,
  }));
}
