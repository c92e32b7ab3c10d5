import sharp from 'sharp';
import { seededRandom } from '../sound/signal.ts';

const SIDE = 128;
/** From a dark fibre to a light one. They have no hue, so the tile suits any colour of felt. */
const SHADES = [
  [0, 0, 0, 21],
  [0, 0, 0, 9],
  [0, 0, 0, 0],
  [255, 255, 255, 5],
];
/** Where one shade gives way to the next, on a scale from -1 to 1. */
const THRESHOLDS = [-0.45, -0.12, 0.2];

/** The tile that the style sheet repeats over the felt's colour. */
export async function writeGrain(): Promise<void> {
  const random = seededRandom('felt');
  const pixels = Array.from({ length: SIDE ** 2 / 2 }, () => {
    // Neighbours share half their shade, which makes short fibres.
    const shared = random(-0.5, 0.5);
    return [shared + random(-0.5, 0.5), shared + random(-0.5, 0.5)];
  })
    .flat()
    .flatMap((fibre) => SHADES[THRESHOLDS.filter((threshold) => fibre > threshold).length]!);
  await sharp(Buffer.from(pixels), { raw: { width: SIDE, height: SIDE, channels: 4 } })
    .webp({ lossless: true, quality: 100, effort: 6 })
    .toFile('assets/felt-grain.webp');
}
