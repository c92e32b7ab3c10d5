import sharp from 'sharp';
import type { Card } from '../../src/core/engine/cards.ts';
import { chipDrawing, CHIPS } from './chips.ts';
import { cardFace } from './faces.ts';
import { TWO_COLOUR } from './palette.ts';
import { CARD_HEIGHT, CARD_WIDTH } from './stock.ts';
import { render, repeat, transformed } from './svg.ts';

const SIZE = { width: 500, height: 270 };
const SCALE = 1.4;
const SHADOW =
  '<filter id="shadow" x="-20%" y="-20%" width="140%" height="140%"><feDropShadow dy="3" stdDeviation="4" flood-opacity="0.45"/></filter>';

const shaded = (markup: string): string => `<g filter="url(#shadow)">${markup}</g>`;

const card = (face: Card, x: number, y: number, degrees: number, scale = 1): string =>
  shaded(
    transformed(
      `translate(${x} ${y}) rotate(${degrees}) scale(${scale}) translate(${-CARD_WIDTH / 2} ${-CARD_HEIGHT / 2})`,
      cardFace(face, TWO_COLOUR).markup,
    ),
  );

const stack = (values: number[], x: number, y: number): string =>
  shaded(
    repeat(values.length, (level) => {
      const chip = CHIPS.find(({ value }) => value === values[level])!;
      return transformed(
        `translate(${x} ${y - 10 * level}) scale(1.25)`,
        chipDrawing(chip, level % 3).markup,
      );
    }),
  );

const PICTURES = {
  table: card('AS', 165, 136, -9) + card('KH', 245, 134, 4) + stack([100, 100, 25, 25, 10, 10], 340, 155),
  school: card('5H', 92, 136, -5, 0.9) + card('8C', 250, 130, 0, 0.9) + card('KS', 408, 136, 5, 0.9),
};

export async function writeLobbyPictures(): Promise<void> {
  for (const [name, markup] of Object.entries(PICTURES)) {
    const png = render({ ...SIZE, markup: SHADOW + markup }, SCALE).asPng();
    await sharp(png).webp({ quality: 88 }).toFile(`assets/lobby-${name}.webp`);
  }
}
