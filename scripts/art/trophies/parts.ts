import type { Card, Suit } from '../../../src/core/engine/cards.ts';
import { cardFace } from '../faces.ts';
import { lettering } from '../lettering.ts';
import { star } from '../ornament.ts';
import { TWO_COLOUR } from '../palette.ts';
import { CARD_HEIGHT, CARD_WIDTH } from '../stock.ts';
import { type Drawing, pip, repeat, transformed, withMirror } from '../svg.ts';
import { TILT, turned } from './lathe.ts';
import {
  blurred,
  cast,
  disc,
  engraved,
  GOLD,
  grained,
  type Material,
  newId,
  shadowed,
  shape,
  slab,
  tone,
  WALNUT,
} from './materials.ts';

// A trophy is drawn about the middle of its foot, up to 94 to each side and 178 high.

export const placed = (x: number, y: number, markup: string, degrees = 0, scale = 1): string =>
  transformed(`translate(${x} ${y}) rotate(${degrees}) scale(${scale})`, markup);

export const suit = (which: Suit, x: number, y: number, size: number): string => pip(which, x, y, size, '');

/** Figures centred on (x, y). Without a colour they are shapes to cast. */
export const figures = (text: string, x: number, y: number, height: number, colour = 'inherit'): string =>
  lettering(text, { centreX: x, baseline: y + height / 2, capHeight: height, maxWidth: 200, colour });

/** Another drawing's markup, with names of its own for its masks and gradients. */
export const borrowed = ({ markup }: Drawing): string =>
  markup.replaceAll(/(id="|url\(#|href="#)/g, `$1${newId()}-`);

/** It stands on the origin, and is dimmer away from the lamp. */
export function standing(picture: Drawing, width: number): string {
  const id = newId();
  const shade = `<linearGradient id="${id}" x2=".5" y2="1"><stop offset=".25" stop-color="#3d2404" stop-opacity="0"/><stop offset="1" stop-color="#3d2404" stop-opacity=".3"/></linearGradient><rect width="${CARD_WIDTH}" height="${CARD_HEIGHT}" rx="11" fill="url(#${id})"/>`;
  return shadowed(
    transformed(
      `scale(${width / CARD_WIDTH}) translate(${-CARD_WIDTH / 2} ${-CARD_HEIGHT})`,
      borrowed(picture) + shade,
    ),
  );
}

export const card = (face: Card, width: number): string => standing(cardFace(face, TWO_COLOUR), width);

export const onShelf = (halfWidth: number): string =>
  blurred(
    1.6,
    `<ellipse cx="1.500" cy="2" rx="${halfWidth + 2}" ry="${Math.min(halfWidth * TILT, 8)}" opacity=".6"/>`,
  );

/** Round, of walnut with a brass band. Its top is 20 up. */
export const roundBase = (radius: number): string =>
  onShelf(radius) +
  turned(WALNUT, `${radius} 2, ${radius} 7, ${radius - 5} 7 ${radius - 5} 11, ${radius - 5} 15`) +
  turned(GOLD, `${radius - 4.5} 14, ${radius - 3} 15.5 ${radius - 4.5} 17`) +
  turned(WALNUT, `${radius - 5.5} 17, ${radius - 6} 20 ${radius - 10} 20`);

/** A squared piece of walnut with its front's foot at (x, y), and its top in view. */
export function block(x: number, y: number, width: number, height: number): string {
  const top = `M${x - width / 2} ${y - height + 1}l4-7h${width - 8}l4 7z`;
  return (
    grained(`<path d="${top}" fill="${tone(WALNUT, 0.78)}"/>`) +
    cast(WALNUT, 1, slab(x, y - height / 2, width, height, 1))
  );
}

/** Squared, with a brass plate. Things stand on it 22 up. */
export const plinth = (width: number): string =>
  onShelf(width / 2) +
  block(0, 6, width, 7) +
  block(0, -2, width - 10, 17) +
  cast(
    GOLD,
    0.5,
    slab(0, -10.5, 44, 9, 1) +
      `<g fill="#555">${suit('S', 0, -10.5, 6)}${withMirror(suit('D', 9, -10.5, 4) + '<circle cx="18.500" cy="-10.500" r=".9"/>')}</g>`,
  );

/** It hangs from the origin. */
export const tassel = (): string =>
  cast(
    GOLD,
    1,
    disc(0, 3, 4.6) +
      shape('M-3 6H3L7 25Q0 28-7 25Z') +
      repeat(4, (index) => engraved(`M${1.4 * index - 2.1} 9L${3 * index - 4.5} 25`, 0.5)),
  );

/** Cut in facets. */
export const cutStar = (material: Material, radius: number, points = 5): string =>
  cast(
    material,
    0.6,
    `<g stroke="#eee" stroke-width="2.400" stroke-linejoin="round">${star(points, radius, 0.45 * radius, '#eee', '#eee')}</g>`,
  ) + star(points, radius, 0.45 * radius, tone(material, 0.86), tone(material, 0.42));
