import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Suit } from '../../src/core/engine/cards.ts';
import { lettering } from './lettering.ts';
import { BRASS, FELT, INK, IVORY, RED } from './palette.ts';
import { type Drawing, filled, pip, render, stroked, toDocument, transformed } from './svg.ts';

const SIDE = 100;

const centredBox = (width: number, height: number, radius: number, paint: string): string =>
  `<rect x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx="${radius}" ${paint}/>`;

const square = (markup: string): Drawing => ({
  width: SIDE,
  height: SIDE,
  markup: transformed(`translate(${SIDE / 2} ${SIDE / 2})`, markup),
});

const LAMP_AND_SHADOW =
  `<radialGradient id="lamp" cy=".4" r=".85"><stop offset=".15" stop-color="${FELT.lit}"/>` +
  `<stop offset=".6" stop-color="${FELT.middle}"/><stop offset="1" stop-color="${FELT.dark}"/></radialGradient>` +
  '<filter id="shadow" x="-.3" y="-.3" width="1.6" height="1.6">' +
  '<feDropShadow dx="-.4" dy="1" stdDeviation="1.1" flood-opacity=".5"/></filter>';

const felt = (radius: number): string =>
  LAMP_AND_SHADOW + centredBox(SIDE, SIDE, radius, 'fill="url(#lamp)"');

function iconCard(rank: string, suit: Suit, colour: string, emblem: string): string {
  return (
    centredBox(40, 56, 3.6, `${filled(IVORY)} filter="url(#shadow)"`) +
    lettering(rank, { centreX: -10.5, baseline: -11, capHeight: 13, maxWidth: 13, colour }) +
    pip(suit, -10.5, -4.5, 8.5, filled(colour)) +
    emblem
  );
}

/** Soft seventeen: an ace over a six. */
const hand =
  transformed('translate(-12 0) rotate(-13)', iconCard('6', 'H', RED, '')) +
  transformed('translate(12 1) rotate(10)', iconCard('A', 'S', INK, pip('S', 3.5, 10.5, 26, filled(INK))));

const framed = square(felt(22) + centredBox(91, 91, 17.5, stroked(BRASS, 1.6)) + hand);

/** For systems that cut their own shape. A mask may leave only the middle 80%. */
const fullBleed = (scale: number): Drawing =>
  square(
    felt(0) +
      transformed(
        `scale(${scale})`,
        `<circle r="46" ${stroked(BRASS, 1.6)}/>${transformed('scale(.92)', hand)}`,
      ),
  );

/** At 16 px there is room for the two cards and one pip, and none for lettering. */
const favicon = square(
  centredBox(95, 95, 20, `fill="${FELT.middle}" stroke="${BRASS}" stroke-width="5"`) +
    transformed(
      'translate(-12 0) rotate(-13)',
      centredBox(44, 62, 6, filled(IVORY)) + pip('H', -10, -17, 17, filled(RED)),
    ) +
    transformed(
      'translate(11 1) rotate(10)',
      centredBox(48, 66, 7, `fill="${IVORY}" stroke="${FELT.dark}" stroke-width="3"`) +
        pip('S', 0, 0, 38, filled(INK)),
    ),
);

const PNG_ICONS: readonly [name: string, drawing: Drawing, side: number][] = [
  ['icon-192', framed, 192],
  ['icon-512', framed, 512],
  ['maskable-512', fullBleed(0.84), 512],
  ['apple-touch-icon', fullBleed(1), 180],
];

export async function writeIcons(): Promise<void> {
  await writeFile('assets/icons/icon.svg', `${toDocument(favicon)}\n`);
  for (const [name, drawing, side] of PNG_ICONS) {
    await sharp(render(drawing, side / SIDE).asPng())
      .png({ palette: true, dither: 0, effort: 10, compressionLevel: 9 })
      .toFile(`assets/icons/${name}.png`);
  }
}
