import { writeFile } from 'node:fs/promises';
import sharp, { type WebpOptions } from 'sharp';
import { type DeckIndex, LARGE_SCALE, REPEATED_HALF } from '../../src/platform/stage/atlas-format.ts';
import type { Box } from '../../src/platform/stage/geometry.ts';
import { snapToInks } from './snap.ts';
import { type Drawing, render } from './svg.ts';

/** A row holds one rank's four cards, which have much in common to compress. */
const SHEET_WIDTH = 640;
/** Steps of anti-aliasing between two inks of a court card. */
const BLEND_STEPS = { small: 6, large: 8 };
const LOSSLESS = { lossless: true, quality: 100, effort: 5 };

interface Layer {
  input: Buffer;
  raw: { width: number; height: number; channels: 4; premultiplied: true };
}

function rasterise(drawing: Drawing, scale: number, blendSteps: number): Layer {
  const [width, height] = [drawing.width * scale, drawing.height * scale];
  const { pixels } = render(drawing, scale);
  if (drawing.inks) snapToInks(pixels, width, drawing.inks, blendSteps);
  return { input: pixels, raw: { width, height, channels: 4, premultiplied: true } };
}

/** Fills the half that the game restores with the stock's colour, which compresses to nothing. */
function blankRepeatedHalf({ input, raw }: Layer): void {
  const { x, y, width, height } = REPEATED_HALF.to;
  const middleOfTopMargin = 4 * (8 * raw.width + raw.width / 2);
  const stock = Buffer.from(input.subarray(middleOfTopMargin, middleOfTopMargin + 4));
  for (let row = y; row < y + height; row++)
    input.fill(stock, 4 * (row * raw.width + x), 4 * (row * raw.width + x + width));
}

function packInRows(drawings: readonly Drawing[]): Box[] {
  let [x, y, rowHeight] = [0, 0, 0];
  return drawings.map(({ width, height }) => {
    if (x + width > SHEET_WIDTH) [x, y, rowHeight] = [0, y + rowHeight, 0];
    x += width;
    rowHeight = Math.max(rowHeight, height);
    return { x: x - width, y, width, height };
  });
}

async function smallSheet(drawings: readonly Drawing[], places: readonly Box[]): Promise<Buffer> {
  const layers = drawings.map((drawing, index) => {
    const layer = rasterise(drawing, 1, BLEND_STEPS.small);
    if (drawing.repeatsHalf) blankRepeatedHalf(layer);
    return { ...layer, left: places[index]!.x, top: places[index]!.y };
  });
  const height = Math.max(...places.map((place) => place.y + place.height));
  const width = Math.max(...places.map((place) => place.x + place.width));
  const sheet = sharp({ create: { width, height, channels: 4, background: '#0000' } });
  // Reducing to 256 colours saves a quarter of the bytes.
  const png = sheet.composite(layers).png({ palette: true, dither: 0, effort: 10, compressionLevel: 1 });
  return sharp(await png.toBuffer())
    .webp(LOSSLESS)
    .toBuffer();
}

function largePicture(drawing: Drawing, compression: WebpOptions): Promise<Buffer> {
  const { input, raw } = rasterise(drawing, LARGE_SCALE, BLEND_STEPS.large);
  return sharp(input, { raw }).webp(compression).toBuffer();
}

/** Writes the three files that src/platform/stage/atlas-format.ts describes. */
export async function writeAtlas(
  name: string,
  named: ReadonlyMap<string, Drawing>,
  large: WebpOptions = LOSSLESS,
): Promise<void> {
  const drawings = [...named.values()];
  const places = packInRows(drawings);
  const pictures = await Promise.all(drawings.map((drawing) => largePicture(drawing, large)));
  const index: DeckIndex = Object.fromEntries(
    [...named].map(([key, { repeatsHalf }], at) => [key, { small: places[at]!, repeatsHalf }]),
  );
  const files = {
    '-small.webp': await smallSheet(drawings, places),
    '-large.bin': Buffer.concat(pictures),
    '.json': `${JSON.stringify(index)}\n`,
  };
  for (const [ending, content] of Object.entries(files)) {
    await writeFile(`assets/atlas/${name}${ending}`, content);
    console.log(`assets/atlas/${name}${ending}: ${Math.round(content.length / 1000)} kB`);
  }
}
