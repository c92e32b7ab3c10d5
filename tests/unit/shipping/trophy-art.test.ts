import { readFileSync, statSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { FELTS } from '../../../src/model/felts.ts';
import { BACKS, CHIP_SETS } from '../../../src/model/looks.ts';
import { TROPHY_IDS } from '../../../src/model/trophies.ts';
import { filesOf } from '../../../src/platform/stage/look-files.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const sheetOf = (look) => sharp(`assets/atlas/looks/${look}-small.webp`);
const greys = (image) => image.flatten().greyscale().raw().toBuffer();
/** The share of pixels that are plainly lighter or darker. */
const unlike = (one, other) => one.filter((grey, at) => Math.abs(grey - other[at]) > 40).length / one.length;
const pairsOf = (items) => items.flatMap((one, at) => items.slice(at + 1).map((other) => [one, other]));

test('every trophy has a picture of its own, clear of its neighbours', async () => {
  const { places } = readJson('assets/trophies.json');
  expect(Object.keys(places).sort()).toEqual(TROPHY_IDS.toSorted());
  const { data, info } = await sharp('assets/trophies.webp').raw().toBuffer({ resolveWithObject: true });
  const pictures = [];
  for (const [id, { column, row }] of Object.entries(places)) {
    const [left, top] = [360 * column, 360 * row];
    const alpha = (x, y) => data[4 * ((top + y) * info.width + left + x) + 3];
    const rim = Array.from({ length: 360 }, (_, at) => [
      alpha(at, 0),
      alpha(at, 359),
      alpha(0, at),
      alpha(359, at),
    ]);
    expect(Math.max(...rim.flat()), id).toBeLessThan(32);
    const cell = sharp(data, { raw: info }).extract({ left, top, width: 360, height: 360 });
    pictures.push({ id, small: await greys(cell.resize(48)) });
  }
  for (const [one, other] of pairsOf(pictures))
    expect(unlike(one.small, other.small), `${one.id}, ${other.id}`).toBeGreaterThan(0.1);
  expect(statSync('assets/trophies.webp').size).toBeLessThan(400_000);
});

test.each([...FELTS, ...BACKS, ...CHIP_SETS])(
  '%s has all the pictures that it replaces, in both sizes',
  async (look) => {
    const { index, smallUrl, largeUrl } = filesOf(look);
    expect(smallUrl + largeUrl).toMatch(new RegExp(`/${look}-small.*/${look}-large`));
    const house = readJson('assets/atlas/table.json');
    const names = CHIP_SETS.includes(look)
      ? Object.keys(house).filter((name) => name.startsWith('chip'))
      : ['back'];
    expect(Object.keys(index)).toEqual(names);
    const file = readFileSync(`assets/atlas/looks/${look}-large.bin`);
    let end = 0;
    for (const name of names) {
      const { width, height } = house[name].small;
      expect(index[name].small).toMatchObject({ width, height });
      const large = await sharp(file.subarray(end, (end += 8 + file.readUInt32LE(end + 4)))).metadata();
      expect([large.width, large.height]).toEqual([2.25 * width, 2.25 * height]);
    }
    expect(end).toBe(file.length);
  },
);

test.each(BACKS)('the %s back is the same either way up', async (look) => {
  expect(unlike(await greys(sheetOf(look)), await greys(sheetOf(look).rotate(180)))).toBeLessThan(0.02);
});

test.each(CHIP_SETS)('each value of %s chips has its own marks, which show without colour', async (set) => {
  const rack = sharp(`assets/atlas/looks/${set}-rack.webp`);
  const [{ width, height }, pixels] = [await rack.metadata(), await greys(rack)];
  const marks = [0, 1, 2, 3, 4].map((chip) => {
    const ring = Array.from({ length: 720 }, (_, step) => {
      const [x, y] = [Math.cos, Math.sin].map((part) =>
        Math.round(height * (0.5 + 0.42 * part((step * Math.PI) / 360))),
      );
      return pixels[y * width + chip * height + x] > { pearl: 215, deco: 170 }[set];
    });
    return ring.filter((isMark, step) => isMark && !ring.at(step - 1)).length;
  });
  // Eight single marks, six pairs, four threes, four fours, and eighteen.
  expect(marks).toEqual([8, 12, 12, 16, 18]);
});
