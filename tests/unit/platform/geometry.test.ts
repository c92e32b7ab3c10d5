import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../src/core/sum.ts';
import { mergeBoxes } from '../../../src/platform/stage/geometry.ts';

const side = fc.integer({ min: 1, max: 60 });
const corner = fc.integer({ min: -20, max: 100 });
const boxes = fc.array(fc.record({ x: corner, y: corner, width: side, height: side }), { maxLength: 30 });

const areaOf = (all) => sum(all.map(({ width, height }) => width * height));
const holds = (outer, { x, y, width, height }) =>
  outer.x <= x && outer.y <= y && outer.x + outer.width >= x + width && outer.y + outer.height >= y + height;

test('merged boxes cover every box, and add no area', () => {
  fc.assert(
    fc.property(boxes, (given) => {
      const merged = mergeBoxes(given);
      expect(given.filter((box) => !merged.some((outer) => holds(outer, box)))).toEqual([]);
      expect(areaOf(merged)).toBeLessThanOrEqual(areaOf(given));
    }),
  );
});

test("a card's two places become one box, and a distant chip keeps its own", () => {
  const card = { x: 0, y: 0, width: 100, height: 140 };
  const chip = { x: 500, y: 500, width: 40, height: 40 };
  expect(mergeBoxes([card, chip, { ...card, x: 10 }])).toEqual([chip, { ...card, width: 110 }]);
});
