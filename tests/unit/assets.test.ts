import { readFileSync, statSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { FOUR_COLOUR, IVORY } from '../../scripts/art/palette.ts';
import { peakOf, SAMPLE_RATE, toSamples } from '../../scripts/sound/signal.ts';
import { composeSprite } from '../../scripts/sound/sprite.ts';
import { DECK, pointsOf } from '../../src/engine/cards.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

async function loadAtlas(name) {
  const { data, info } = await sharp(`assets/atlas/${name}.webp`).raw().toBuffer({ resolveWithObject: true });
  const channel = (x, y, index) => data[4 * (y * info.width + x) + index];
  return { ...readJson(`assets/atlas/${name}.json`), info, channel };
}

/** The bounds and area of each separate patch of ink on a card, in the small card's pixels. */
function inkPatches(atlas, card) {
  const { x: left, y: top, w, h } = atlas.frames[card].frame;
  const { scale } = atlas.meta;
  const rim = Math.ceil(4.5 * scale);
  const ink = new Set<number>();
  for (let y = rim; y < h - rim; y++) {
    for (let x = rim; x < w - rim; x++) if (atlas.channel(left + x, top + y, 1) < 200) ink.add(y * w + x);
  }
  const patches = [];
  for (const seed of ink) {
    const pixels = [seed];
    ink.delete(seed);
    for (const pixel of pixels) {
      // Reaching two pixels makes shapes that nearly touch count as one.
      for (const step of [1, -1, w, -w]) {
        for (const next of [pixel + step, pixel + 2 * step]) if (ink.delete(next)) pixels.push(next);
      }
    }
    const xs = pixels.map((pixel) => (pixel % w) / scale).sort((a, b) => a - b);
    const ys = pixels.map((pixel) => Math.floor(pixel / w) / scale).sort((a, b) => a - b);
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
  const [small, large] = await Promise.all([loadAtlas(`${name}-small`), loadAtlas(`${name}-large`)]);
  const cards = DECK.filter((card) => frameNames.includes(card));
  const patches = new Map(cards.map((card) => [card, inkPatches(large, card)]));

  test('hold every frame, at its size', () => {
    for (const [atlas, scale] of [
      [small, 1],
      [large, 2.25],
    ]) {
      expect(Object.keys(atlas.frames).sort()).toEqual(frameNames.toSorted());
      expect(atlas.meta).toEqual({ scale, size: { w: atlas.info.width, h: atlas.info.height } });
      expect(Math.max(atlas.info.width, atlas.info.height)).toBeLessThanOrEqual(4096);
      for (const key of frameNames) {
        const [w, h] = CHIPS.includes(key) ? [88, 80] : [160, 224];
        expect(atlas.frames[key].frame, key).toMatchObject({ w: w * scale, h: h * scale });
      }
    }
  });

  test('surround each frame with a clear gutter inside the image', () => {
    for (const atlas of [small, large]) {
      for (const key of frameNames) {
        const { x, y, w, h } = atlas.frames[key].frame;
        let gutterAlpha = 0;
        for (let row = y - 4; row < y + h + 4; row++) {
          for (let column = x - 4; column < x + w + 4; column++) {
            if (column === x && row >= y && row < y + h) column += w;
            gutterAlpha += atlas.channel(column, row, 3);
          }
        }
        expect(gutterAlpha, key).toBe(0);
        expect(atlas.channel(x + w / 2, y + h / 2, 3), key).toBe(255);
      }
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
      const index = patches
        .get(card)
        .filter(({ left, right, bottom }) => left < 24 && right < STRIP_WIDTH && bottom < 73);
      expect(index, card).toHaveLength(card[0] === 'T' ? 3 : 2);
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
  ['atlas/table-small.webp', 170],
  ['atlas/table-large.webp', 650],
  ['sound/sprite.mp3', 110],
])('%s stays under %i kB', (file, kilobytes) => {
  expect(statSync(`assets/${file}`).size).toBeLessThan(kilobytes * 1000);
});

describe('the sound sprite', () => {
  const { signal, times } = composeSprite();
  const takes = Object.values(times).flat();

  test('is committed as the script makes it', () => {
    expect(readJson('assets/sound/sprite.json')).toEqual(times);
    const mp3Seconds = (statSync('assets/sound/sprite.mp3').size * 8) / 64_000;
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
