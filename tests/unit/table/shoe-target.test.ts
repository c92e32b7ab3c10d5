import { expect, test } from 'vitest';
import { tableView } from '../../../src/core/engine/index.ts';
import { printSize } from '../../../src/table/low-vision/large-totals.ts';
import { frameFor } from '../../../src/table/scene/layout/frame.ts';
import { layOut } from '../../../src/table/scene/layout/layout.ts';
import { shoeTarget } from '../../../src/table/scene/layout/shoe-target.ts';
import { played } from '../support/support.ts';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

function targetAt(screen, isLarge, game) {
  const frame = frameFor({ insets: NO_INSETS, ...screen }, false, undefined, printSize(isLarge));
  const layout = layOut(tableView(game), { frame, bets: null, company: [], shows: { bets: true } });
  return { frame, layout, box: shoeTarget(frame, layout, 3)?.box };
}

const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 640, height: 360 },
  { width: 800, height: 450 },
  { width: 844, height: 390, insets: { ...NO_INSETS, left: 47, right: 47 } },
  { width: 820, height: 1180 },
  { width: 1180, height: 820 },
  { width: 2560, height: 1440 },
];

test.each(SCREENS)('at $width x $height the button is on the shoe, and large enough', (screen) => {
  const { frame, box } = targetAt(screen, false, played('TS 6H 7D TC'));
  const { x, y, width } = frame.shoe;
  expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
  expect(box.x + box.width).toBeLessThanOrEqual(screen.width - frame.viewport.insets.right);
  expect([box.x < x - width / 2, box.x + box.width > x - width / 4]).toEqual([true, true]);
  expect([box.y <= y - width, box.y + box.height > y + width]).toEqual([true, true]);
});

test.each([false, true])('the seal gives way to a long hand of the dealer’s, large print %s', (isLarge) => {
  const longDraw = played('TS 2H 9D 2C 2D 2S AH AD AC AS 3H 3D', 'stand');
  expect(targetAt(SCREENS[1], isLarge, played('TS 6H 7D TC')).box).toBeDefined();
  expect(targetAt(SCREENS[1], isLarge, longDraw).box).toBeUndefined();
});

test('the button leaves the shoe while a tournament’s grid lies over it', () => {
  const { frame, layout } = targetAt(SCREENS[1], false, played('TS 6H 7D TC'));
  const grid = { x: 8, y: 170, width: 374, height: 130 };
  expect(shoeTarget(frame, { ...layout, grid }, 3)).toBeUndefined();
});
