import { type Box, type Point, scatter } from '../../../platform/stage/geometry.ts';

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
  /** In a double's second stack, which stands a little behind the first. */
  isBehind: boolean;
  /** Whose it is, which decides where it flies from. */
  source: 'player' | 'dealer';
  /** The key of its hand. */
  hand: number;
  /** Where its player's chips come from and go to, if that is not the dock. */
  home?: Point;
  /** It goes to its player even while others go to the dealer. */
  isWon?: boolean;
  /** The next bet is in shade while the last round's cards lie beside it. */
  tint?: number;
}

type Piled = Pick<ChipPlace, 'value' | 'source'>;

export const piled = (values: readonly number[], source: ChipPlace['source']): Piled[] =>
  values.map((value) => ({ value, source }));

/** Piles chips inside `box`, closer together when there are many. */
export function stack(chips: Piled[], box: Box, hand: number, isBehind = false): ChipPlace[] {
  const { width } = box;
  const step = Math.min(width * CHIP_STEP, (box.height - width * CHIP_RATIO) / Math.max(1, chips.length - 1));
  return chips.map(({ value, source }, level) => ({
    key: `${hand} ${isBehind} ${source} ${level} ${value}`,
    value,
    x: box.x + width / 2 + (level === 0 ? 0 : (scatter(hand + level * 0.3 + value) - 0.5) * width * 0.06),
    y: box.y + box.height - (width * CHIP_RATIO) / 2 - level * step,
    width,
    level,
    isBehind,
    source,
    hand,
  }));
}
