import sharp from 'sharp';
import type { Card } from '../../src/core/engine/cards.ts';
import { courtFigure, PANEL } from './courts.ts';
import { IVORY, TWO_COLOUR } from './palette.ts';
import { filled, render, transformed } from './svg.ts';

/** The small sheet stands in while the large one is on its way. */
const SHEETS = [
  { file: 'assets/portraits.webp', cell: 96, quality: 60 },
  { file: 'assets/portraits-large.webp', cell: 320, quality: 50 },
];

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

function portrait(figure: Card, centreX: number, side: number, cell: number): Buffer {
  const markup =
    `<rect width="${side}" height="${side}" ${filled(IVORY)}/>` +
    transformed(`translate(${side / 2 - centreX} ${-PANEL.top})`, courtFigure(figure, TWO_COLOUR));
  return render({ width: side, height: side, markup }, cell / side).asPng();
}

/** The computer players' faces in a row. The style sheet cuts each to a circle. */
export async function writePortraits(): Promise<void> {
  for (const { file, cell, quality } of SHEETS)
    await sharp({ create: { width: cell * HEADS.length, height: cell, channels: 3, background: IVORY } })
      .composite(HEADS.map((head, index) => ({ input: portrait(...head, cell), left: index * cell, top: 0 })))
      .removeAlpha()
      .webp({ quality, effort: 6, smartSubsample: true })
      .toFile(file);
}
