import { clamp } from '../../../stage/geometry.ts';
import type { Frame } from './frame.ts';

/** A button's width with its gap: as an icon, and with its word. */
const BUTTON_WIDTHS = { narrow: [47, 56], short: [47.6, 56], roomy: [53.5, 70] } as const;
const MOST_BUTTONS = { narrow: 0, short: 6, roomy: 7 };
const ROOM_FOR_FIVE = 610;
/** Of the screen's width. On its side, the dealer's cards lie beside the menu. */
const SHARE = { sideways: 0.37, upright: 0.56 };

/** How many buttons the menu has room for, and how wide they are together. `size` is at a `unit` of 1. */
export function menuFor(
  shape: Frame['shape'],
  size: { width: number; height: number },
  hasWords: boolean,
): { places: number; width: number } {
  const button = BUTTON_WIDTHS[shape][hasWords ? 1 : 0];
  const room = size.width * SHARE[size.height > size.width ? 'upright' : 'sideways'];
  const isTight = hasWords || (shape !== 'narrow' && size.width < ROOM_FOR_FIVE);
  const places = clamp(Math.floor(room / button), isTight ? 4 : 5, MOST_BUTTONS[shape]);
  return { places, width: places * button };
}
