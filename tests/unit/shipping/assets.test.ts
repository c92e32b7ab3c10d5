import { readFileSync, statSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { loadFont } from '../../../scripts/art/fonts.ts';
import { CHARACTERS, FONTS } from '../../../scripts/art/page-fonts.ts';
import { FOUR_COLOUR, IVORY } from '../../../scripts/art/palette.ts';
import { catalogueOf } from '../../../scripts/build/translations.ts';
import { peakOf, SAMPLE_RATE, toSamples } from '../../../scripts/sound/signal.ts';
import { composeSprite, SPRITES } from '../../../scripts/sound/sprite.ts';
import { DECK, pointsOf } from '../../../src/core/engine/cards.ts';
import { LARGE_SCALE, REPEATED_HALF } from '../../../src/platform/stage/atlas-format.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

async function pixelsOf(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { ...info, channel: (x, y, index) => data[4 * (y * info.width + x) + index] };
}

async function loadDeck(name) {
  const index = readJson(`assets/atlas/${name}.json`);
  const file = readFileSync(`assets/atlas/${name}-large.bin`);
  const [large, shrunk] = [{}, {}];
  let end = 0;
  for (const [key, { small }] of Object.entries(index)) {
    const picture = file.subarray(end, (end += 8 + file.readUInt32LE(end + 4)));
    large[key] = await pixelsOf(sharp(picture));
    shrunk[key] = await pixelsOf(sharp(picture).resize(small.width));
  }
  const sheet = await pixelsOf(sharp(`assets/atlas/${name}-small.webp`));
  return { index, sheet, large, shrunk, bytesOver: file.length - end };
}

/** The bounds and area of each separate patch of ink on a card, in the small card's pixels. */
function inkPatches({ width: w, height: h, channel }) {
  const scale = LARGE_SCALE;
  const rim = Math.ceil(4.5 * scale);
  const ink = new Uint8Array(w * h);
  for (let y = rim; y < h - rim; y++) {
    for (let x = rim; x < w - rim; x++) if (channel(x, y, 1) < 200) ink[y * w + x] = 1;
  }
  const patches = [];
  const take = (pixel) => ink[pixel] === 1 && ink[pixel]--;
  for (let seed = ink.indexOf(1); take(seed); seed = ink.indexOf(1, seed)) {
    const pixels = [seed];
    for (const pixel of pixels) {
      // Reaching two pixels makes shapes that nearly touch count as one.
      for (const step of [1, -1, w, -w]) {
        for (const next of [pixel + step, pixel + 2 * step]) if (take(next)) pixels.push(next);
      }
    }
    const xs = new Float64Array(pixels).map((pixel) => (pixel % w) / scale).sort();
    const ys = new Float64Array(pixels).map((pixel) => Math.floor(pixel / w) / scale).sort();
    patches.push({ left: xs[0], right: xs.at(-1), top: ys[0], bottom: ys.at(-1), area: pixels.length });
  }
  return patches;
}

const CHIPS = [1, 2.5, 5, 10, 25, 100, 500].flatMap((value) =>
  [0, 1, 2].map((turn) => `chip-${value}-${turn}`),
);
const STRIP_WIDTH = 160 * 0.28;

describe.each([
  ['table', [...DECK, 'back', 'cut', ...CHIPS]],
  ['four-colour', DECK.filter((card) => /[DC]$/.test(card))],
])('the %s atlases', async (name, frameNames) => {
  const { index, sheet, large, shrunk, bytesOver } = await loadDeck(name);
  const cards = DECK.filter((card) => frameNames.includes(card));
  const patches = new Map(cards.map((card) => [card, inkPatches(large[card])]));

  test('hold every picture, in both sizes', () => {
    expect([Object.keys(index).sort(), bytesOver]).toEqual([frameNames.toSorted(), 0]);
    for (const key of frameNames) {
      const [width, height] = CHIPS.includes(key) ? [88, 80] : [160, 224];
      expect(index[key].small, key).toMatchObject({ width, height });
      expect(large[key], key).toMatchObject({ width: width * LARGE_SCALE, height: height * LARGE_SCALE });
    }
  });

  test("show the same picture in both, once a court's repeated half is restored", () => {
    const { from, to } = REPEATED_HALF;
    for (const key of frameNames) {
      const { small, repeatsHalf } = index[key];
      let unlike = 0;
      for (let y = 0; y < small.height; y++) {
        for (let x = 0; x < small.width; x++) {
          const [across, down] = [to.x + to.width - 1 - x, to.y + to.height - 1 - y];
          const isRepeated = repeatsHalf && x >= to.x && y >= to.y && across >= 0 && down >= 0;
          const [column, row] = isRepeated ? [from.x + across, from.y + down] : [x, y];
          const green = sheet.channel(small.x + column, small.y + row, 1);
          if (shrunk[key].channel(x, y, 3) === 255 && Math.abs(green - shrunk[key].channel(x, y, 1)) > 80)
            unlike++;
        }
      }
      expect(unlike, key).toBeLessThan(20);
    }
  });

  test('show the right number of separate pips, all clear of the strip and larger than the corner suit', () => {
    for (const card of cards.filter(([rank]) => !'AJQK'.includes(rank))) {
      const pips = patches.get(card).filter(({ right, left }) => right > STRIP_WIDTH && left < 130);
      const cornerSuit = patches.get(card).find(({ right, top }) => right < STRIP_WIDTH && top > 46);
      expect(pips, card).toHaveLength(pointsOf(card));
      for (const pip of pips) {
        expect(pip.left, card).toBeGreaterThan(STRIP_WIDTH);
        expect(pip.area, card).toBeGreaterThan(1.8 * cornerSuit.area);
      }
    }
  });

  test('keep the rank and its suit inside the strip, touching nothing', () => {
    for (const card of cards) {
      const marks = patches
        .get(card)
        .filter(({ left, right, bottom }) => left < 24 && right < STRIP_WIDTH && bottom < 73);
      expect(marks, card).toHaveLength(card[0] === 'T' ? 3 : 2);
    }
  });
});

test('every suit colour has a contrast of 4.5:1 on the stock', () => {
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const value = Number.parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0);
  for (const { suit } of Object.values(FOUR_COLOUR)) {
    expect((luminance(IVORY) + 0.05) / (luminance(suit) + 0.05), suit).toBeGreaterThanOrEqual(4.5);
  }
});

test.each([
  ['atlas/table-small.webp', 115],
  ['atlas/table-large.bin', 700],
  ['portraits.webp', 35],
  ['portraits-large.webp', 190],
  ['round-three.woff2', 2],
  ['sound/sprite.mp3', 140],
  ['sound/moments.mp3', 140],
])('%s stays under %i kB', (file, kilobytes) => {
  expect(statSync(`assets/${file}`).size).toBeLessThan(kilobytes * 1000);
});

test.each(Object.entries(FONTS))('%s is cut to no fewer characters than the catalogues use', (_, source) => {
  const whole = loadFont(source.replace('.woff2', '.woff'));
  const used = new Set(JSON.stringify(LANGUAGES.map(catalogueOf)));
  expect([...used].filter((each) => whole.charToGlyphIndex(each) > 0 && !CHARACTERS.includes(each))).toEqual(
    [],
  );
});

describe.each(Object.entries(SPRITES))('sound/%s.mp3', (name, sounds) => {
  const { signal, times } = composeSprite(sounds);
  const takes = Object.values(times).flat();

  test('is committed as the script makes it', () => {
    expect(readJson(`assets/sound/${name}.json`)).toEqual(times);
    const mp3Seconds = (statSync(`assets/sound/${name}.mp3`).size * 8) / 64_000;
    expect(mp3Seconds).toBeGreaterThan(takes.at(-1).end);
    expect(mp3Seconds).toBeLessThan(signal.length / SAMPLE_RATE + 0.1);
  });

  test('has audible takes, quiet enough for three at once', () => {
    expect(peakOf(signal)).toBeLessThan(1 / 3);
    for (const { start, end } of takes) {
      expect(peakOf(signal.subarray(toSamples(start - 0.025), toSamples(end)))).toBeGreaterThan(0.1);
    }
  });

  test('leaves a gap between takes', () => {
    takes.slice(1).forEach(({ start }, index) => expect(start - takes[index].end).toBeGreaterThan(0.04));
  });
});
