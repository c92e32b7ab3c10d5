import { readFileSync } from 'node:fs';
import { type Card, suitOf } from '../../src/core/engine/cards.ts';
import { INK, type Inks, NAVY, ROBE_GOLD } from './palette.ts';
import { around, stroked, transformed } from './svg.ts';

export const PANEL = { left: 37, top: 25, width: 109, height: 180 };
/** The box in which the source draws half a figure, one symbol for each colour layer. */
const SOURCE = { width: 1300, height: 2000 };

/** Each figure leaves one top corner empty. These leave the right one, so they are mirrored to clear the index. */
const MIRRORED: ReadonlySet<Card> = new Set(['JC', 'JD', 'JH', 'QC', 'QD', 'QS']);

function recolour(markup: string, robe: string): string {
  return markup
    .replaceAll('"red"', `"${robe}"`)
    .replaceAll('"#FC4"', `"${ROBE_GOLD}"`)
    .replaceAll('"#44F"', `"${NAVY}"`)
    .replaceAll('"#000"', `"${INK}"`);
}

/** The figure alone, without the source's stock, indices and frame. */
export function courtFigure(card: Card, inks: Inks): string {
  const file = readFileSync(new URL(`../../assets/courts/${card}.svg`, import.meta.url), 'utf8');
  const source = recolour(file, inks[suitOf(card)].robe).replaceAll('xlink:href', 'href');
  const definitions = /<defs>.*<\/defs>/s.exec(source)![0];
  const layerIds = [...source.matchAll(/<use width="164\.8"[^>]*href="([^"]+)"/g)].map((match) => match[1]);
  const box = `x="${-SOURCE.width / 2}" y="${-SOURCE.height / 2}" width="${SOURCE.width}" height="${SOURCE.height}"`;
  const layers = layerIds.map((id) => around(2, `<use href="${id}" ${box} fill="${INK}"/>`)).join('');

  const { left, top, width, height } = PANEL;
  const scaleX = ((MIRRORED.has(card) ? -1 : 1) * width) / SOURCE.width;
  const place = `translate(${left + width / 2} ${top + height / 2}) scale(${scaleX} ${height / SOURCE.height})`;
  return definitions + transformed(place, layers);
}

/** Two corners of a frame, left open where the indices stand. */
export function courtFrame(): string {
  const { left, top, width, height } = PANEL;
  const [right, bottom] = [left + width, top + height];
  const corners = (outset: number): string =>
    `M49 ${top - outset}H${right + outset}V176M${left - outset} 77V${bottom + outset}H130`;
  return `<path d="${corners(0)}" ${stroked(NAVY, 0.9)}/><path d="${corners(2.5)}" ${stroked(ROBE_GOLD, 1.4)}/>`;
}
