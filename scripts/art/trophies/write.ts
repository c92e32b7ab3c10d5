import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { render, transformed } from '../svg.ts';
import * as hands from './hands.ts';
import { DRAWN_AT } from './materials.ts';
import * as skill from './skill.ts';
import * as tables from './tables.ts';
import * as tournaments from './tournaments.ts';

const CELL = 360;
const COLUMNS = 6;

/** By the trophies' ids. */
const PICTURES = Object.entries({ ...skill, ...tournaments, ...hands, ...tables });

function photograph(trophy: string): Promise<Buffer> {
  const markup = transformed('translate(100 184) scale(0.98)', trophy);
  const { pixels, width, height } = render({ width: 200, height: 200, markup }, DRAWN_AT);
  return sharp(pixels, { raw: { width, height, channels: 4, premultiplied: true } })
    .resize(CELL)
    .png()
    .toBuffer();
}

export async function writeTrophies(): Promise<void> {
  const rows = Math.ceil(PICTURES.length / COLUMNS);
  const places = PICTURES.map((_, index) => ({ column: index % COLUMNS, row: Math.floor(index / COLUMNS) }));
  const pictures = await Promise.all(PICTURES.map(([, draw]) => photograph(draw())));
  await sharp({ create: { width: CELL * COLUMNS, height: CELL * rows, channels: 4, background: '#0000' } })
    .composite(
      places.map(({ column, row }, index) => ({
        input: pictures[index]!,
        left: CELL * column,
        top: CELL * row,
      })),
    )
    .webp({ quality: 78, alphaQuality: 70, smartSubsample: true, effort: 5 })
    .toFile('assets/trophies.webp');
  const byId = Object.fromEntries(PICTURES.map(([id], index) => [id, places[index]]));
  await writeFile('assets/trophies.json', `${JSON.stringify({ columns: COLUMNS, rows, places: byId })}\n`);
}
