import sharp from 'sharp';
import type { Card } from '../../src/core/engine/cards.ts';
import { courtFigure, PANEL } from './courts.ts';
import { IVORY, TWO_COLOUR } from './palette.ts';
import { filled, render, transformed } from './svg.ts';

const CELL = 96;

/** The square around each head, in the card's units and the sheet's order. It hangs from the top of the figure. */
const HEADS: readonly [figure: Card, centreX: number, side: number][] = [
  ['JS', 99, 55],
  ['JH', 90, 55],
  ['JD', 89, 57],
  ['JC', 99, 56],
  ['QS', 103, 50],
  ['QH', 91, 50],
  ['QD', 100, 51],
  ['QC', 102, 51],
  ['KS', 100, 58],
  ['KH', 90, 58],
  ['KD', 94, 58],
  ['KC', 91, 58],
];

function portrait(figure: Card, centreX: number, side: number): Buffer {
  const markup =
    `<rect width="${side}" height="${side}" ${filled(IVORY)}/>` +
    transformed(`translate(${side / 2 - centreX} ${-PANEL.top})`, courtFigure(figure, TWO_COLOUR));
  return render({ width: side, height: side, markup }, CELL / side).asPng();
}

/** The computer players' faces in a row. The style sheet cuts each to a circle. */
export async function writePortraits(): Promise<void> {
  await sharp({ create: { width: CELL * HEADS.length, height: CELL, channels: 3, background: IVORY } })
    .composite(HEADS.map((head, index) => ({ input: portrait(...head), left: index * CELL, top: 0 })))
    .removeAlpha()
    .webp({ quality: 60, effort: 6, smartSubsample: true })
    .toFile('assets/portraits.webp');
}
