import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { type Drawing, toPng } from './svg.ts';

export interface AtlasSize {
  suffix: string;
  scale: number;
  colours: number;
}

interface Frame {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Like every drawing's size, a multiple of 4, so that frames fall on whole pixels at 2.25 times too. */
const GUTTER = 8;
/** The widest layout that stays within 4096 px at 2.25 times. */
const MAX_WIDTH = 1820;

function packInRows(drawings: ReadonlyMap<string, Drawing>, scale: number): Map<string, Frame> {
  const frames = new Map<string, Frame>();
  let [x, y, rowHeight] = [GUTTER, GUTTER, 0];
  for (const [name, { width, height }] of drawings) {
    if (x + width + GUTTER > MAX_WIDTH) [x, y, rowHeight] = [GUTTER, y + rowHeight + GUTTER, 0];
    frames.set(name, { x: x * scale, y: y * scale, w: width * scale, h: height * scale });
    x += width + GUTTER;
    rowHeight = Math.max(rowHeight, height);
  }
  return frames;
}

export async function writeAtlas(
  name: string,
  drawings: ReadonlyMap<string, Drawing>,
  { suffix, scale, colours }: AtlasSize,
): Promise<void> {
  const frames = [...packInRows(drawings, scale)];
  const w = Math.max(...frames.map(([, frame]) => frame.x + frame.w)) + GUTTER * scale;
  const h = Math.max(...frames.map(([, frame]) => frame.y + frame.h)) + GUTTER * scale;
  const layers = frames.map(([key, { x, y }]) => ({
    input: toPng(drawings.get(key)!, scale),
    left: x,
    top: y,
  }));
  const sheet = await sharp({ create: { width: w, height: h, channels: 4, background: '#0000' } })
    .composite(layers)
    .png({ palette: true, colours, dither: 0, effort: 4, compressionLevel: 1 })
    .toBuffer();

  const stem = `assets/atlas/${name}-${suffix}`;
  const { size } = await sharp(sheet).webp({ lossless: true, effort: 4 }).toFile(`${stem}.webp`);
  const data = {
    frames: Object.fromEntries(frames.map(([key, frame]) => [key, { frame }])),
    meta: { scale, size: { w, h } },
  };
  await writeFile(`${stem}.json`, `${JSON.stringify(data)}\n`);
  console.log(`${stem}.webp: ${w}x${h}, ${Math.round(size / 1000)} kB`);
}
