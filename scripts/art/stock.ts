import { CARD_EDGE, IVORY } from './palette.ts';
import { type Drawing, transformed } from './svg.ts';

export const CARD_WIDTH = 160;
export const CARD_HEIGHT = 224;
const CORNER_RADIUS = 11;

/** A rounded rectangle that follows the card's outline, `inset` inside it. */
export function border(inset: number, paint: string): string {
  const size = `width="${CARD_WIDTH - 2 * inset}" height="${CARD_HEIGHT - 2 * inset}"`;
  return `<rect x="${inset}" y="${inset}" ${size} rx="${Math.max(CORNER_RADIUS - inset * 0.8, 2)}" ${paint}/>`;
}

export const centred = (markup: string): string =>
  transformed(`translate(${CARD_WIDTH / 2} ${CARD_HEIGHT / 2})`, markup);

export const onStock = (print: string, stock = IVORY, edge = CARD_EDGE): Drawing => ({
  width: CARD_WIDTH,
  height: CARD_HEIGHT,
  markup: border(0, `fill="${edge}"`) + border(1, `fill="${stock}"`) + print,
});
