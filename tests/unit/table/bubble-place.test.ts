import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps } from '../../../src/platform/stage/geometry.ts';
import { drawnOn, placeBubble } from '../../../src/table/remarks/place.ts';
import { seeded } from '../support/support.ts';

const within = { x: 0, y: 0, width: 400, height: 600 };
const face = { x: 180, y: 500, width: 40, height: 40 };
const SHAPES = [false, true].flatMap((hasFace) => [
  { width: 280, height: 30, hasFace },
  { width: 150, height: 48, hasFace },
]);
const around = (taken, more) => ({
  within,
  face,
  taken: [face, ...taken],
  chips: [],
  others: [],
  letter: 14,
  ...more,
});

test('with the felt free, a bubble is on one line just above its face, and points at it', () => {
  const { box, tail } = placeBubble(SHAPES, around([]));
  expect([box.height, tail.side, box.x + tail.x]).toEqual([30, 'bottom', 200]);
  expect(face.y - box.y - box.height).toBeLessThan(10);
});

test('a bubble that can’t point at its speaker shows the face, and with no room at all there is none', () => {
  const message = { x: 0, y: 400, width: 400, height: 200 };
  expect(placeBubble(SHAPES, around([message], { others: [message] }))).toMatchObject({
    shape: { hasFace: true },
    tail: null,
  });
  expect(placeBubble(SHAPES, around([within]))).toBeNull();
});

test('a tail points across its own player’s chips, and never across bare felt', () => {
  const beside = [0, 210].map((x) => ({ x, y: 430, width: 190, height: 170 }));
  const bet = { x: 195, y: 430, width: 10, height: 60 };
  const [pointing] = SHAPES;
  expect(placeBubble([pointing], around(beside))).toBeNull();
  expect(placeBubble([pointing], around(beside, { chips: [bet] })).tail.side).toBe('bottom');
});

test('an empty betting ring is kept clear like a bet', () => {
  const rings = [{ x: 200, y: 470, width: 50 }];
  const { box } = placeBubble(
    SHAPES,
    around([], { chips: drawnOn({ cards: [], labels: [], chips: [], rings }).chips }),
  );
  expect(overlaps(box, { x: 175, y: 455, width: 50, height: 30 })).toBe(false);
});

test('it lies over chips only where nothing else is free', () => {
  const chips = [{ x: 0, y: 440, width: 400, height: 160 }];
  expect(overlaps(placeBubble(SHAPES, around([], { chips })).box, chips[0])).toBe(false);
  expect(placeBubble(SHAPES, around([{ ...within, height: 440 }], { chips }))).not.toBeNull();
});

test('whatever is dealt, it covers nothing and stays on screen, and moves only to make way', () => {
  const card = fc.record({
    x: fc.nat(400),
    y: fc.nat(600),
    width: fc.constant(60),
    rotation: fc.constantFrom(0, Math.PI / 2),
  });
  const drawn = ({ x, y, rotation }) =>
    rotation
      ? { x: x - 42, y: y - 30, width: 84, height: 60 }
      : { x: x - 30, y: y - 42, width: 60, height: 84 };
  fc.assert(
    fc.property(fc.array(card, { maxLength: 20 }), (cards) => {
      const first = placeBubble(SHAPES, around([]));
      const place = placeBubble(
        SHAPES,
        around(drawnOn({ cards, labels: [], chips: [], rings: [] }).taken),
        first,
      );
      const { box } = place ?? first;
      const isUnder = (each) => cards.map(drawn).some((one) => overlaps(one, each));
      if (place) expect(isUnder(box)).toBe(false);
      if (!isUnder({ ...first.box, height: first.box.height + 8 })) expect(place.box).toEqual(first.box);
      expect(
        [box.x, box.y, 400 - box.x - box.width, 600 - box.y - box.height].filter((gap) => gap < 0),
      ).toEqual([]);
    }),
    seeded(200),
  );
});
