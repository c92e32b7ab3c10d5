import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { snapToInks } from './snap.ts';
import { type Drawing, render } from './svg.ts';

export interface AtlasSize {
  suffix: string;
  scale: number;
  /** Steps of anti-aliasing between two inks of a court card. */
  blendSteps: number;
  /** Reducing to 256 colours saves a quarter of the bytes, but bands the edges of large chips. */
  palette: boolean;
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
  { suffix, scale, blendSteps, palette }: AtlasSize,
): Promise<void> {
  const frames = [...packInRows(drawings, scale)];
  const w = Math.max(...frames.map(([, frame]) => frame.x + frame.w)) + GUTTER * scale;
  const h = Math.max(...frames.map(([, frame]) => frame.y + frame.h)) + GUTTER * scale;
  const layers = frames.map(([key, frame]) => {
    const drawing = drawings.get(key)!;
    const { pixels } = render(drawing, scale);
    if (drawing.inks) snapToInks(pixels, frame.w, drawing.inks, blendSteps);
    const raw = { width: frame.w, height: frame.h, channels: 4, premultiplied: true } as const;
    return { input: pixels, raw, left: frame.x, top: frame.y };
  });
  const sheet = sharp({ create: { width: w, height: h, channels: 4, background: '#0000' } }).composite(
    layers,
  );
  const reduction = palette ? { palette, dither: 0, effort: 10 } : {};
  const png = await sheet.png({ ...reduction, compressionLevel: 1 }).toBuffer();

  const stem = `assets/atlas/${name}-${suffix}`;
  const { size } = await sharp(png).webp({ lossless: true, quality: 100, effort: 5 }).toFile(`${stem}.webp`);
  const data = {
    frames: Object.fromEntries(frames.map(([key, frame]) => [key, { frame }])),
    meta: { scale, size: { w, h } },
  };
  await writeFile(`${stem}.json`, `${JSON.stringify(data)}\n`);
  console.log(`${stem}.webp: ${w}x${h}, ${Math.round(size / 1000)} kB`);
}
