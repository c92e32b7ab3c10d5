import { type RenderedImage, Resvg } from '@resvg/resvg-js';
import SUIT_PATHS from '../../assets/suits.json';
import type { Suit } from '../../src/core/engine/cards.ts';

/** SVG markup and the size of the box it is drawn in. */
export interface Drawing {
  width: number;
  height: number;
  markup: string;
  /** Every colour in it, where it is printed in a few flat ones. */
  inks?: readonly string[];
  /** It is a court card, whose figure is the same either way up. */
  repeatsHalf?: boolean;
}

export const toDocument = ({ width, height, markup }: Drawing): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${markup}</svg>`;

export function render(drawing: Drawing, scale: number): RenderedImage {
  const fitTo = { mode: 'width', value: Math.round(drawing.width * scale) } as const;
  return new Resvg(toDocument(drawing), { fitTo, font: { loadSystemFonts: false } }).render();
}

export const transformed = (transform: string, markup: string): string =>
  `<g transform="${transform}">${markup}</g>`;

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Copies spaced evenly around the origin. */
export const around = (count: number, markup: string): string =>
  repeat(count, (index) => transformed(`rotate(${(360 * index) / count})`, markup));

/** A path's point, `degrees` clockwise from straight up. */
export function polar(radius: number, degrees: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
}

export const withMirror = (markup: string): string => markup + transformed('scale(-1 1)', markup);

export const filled = (colour: string): string => `fill="${colour}"`;

export const stroked = (colour: string, width: number): string =>
  `fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"`;

/** A suit symbol centred on (x, y). Stroke widths in `paint` are hundredths of `size`. */
export function pip(suit: Suit, x: number, y: number, size: number, paint: string): string {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return `<path transform="${transform}" d="${SUIT_PATHS[suit]}" ${paint}/>`;
}
