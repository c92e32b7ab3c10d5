import { clamp } from '../../../platform/stage/geometry.ts';
import type { Measures } from './measures.ts';

const ROOM_FOR_FIVE = 610;
const UPRIGHT_SHARE = 0.56;

/** How many buttons the menu has room for, and how wide they are together. `size` is at a `unit` of 1. */
export function menuFor(
  { shape, menu: { button, most, share } }: Measures,
  size: { width: number; height: number },
  hasWords: boolean,
): { places: number; width: number } {
  const room = size.width * (size.height > size.width ? UPRIGHT_SHARE : share);
  const isTight = hasWords || (shape !== 'narrow' && size.width < ROOM_FOR_FIVE);
  const places = clamp(Math.floor(room / button), isTight ? 4 : 5, most);
  return { places, width: places * button };
}
