import { describe, expect, test } from 'vitest';
import index from '../../../assets/atlas/table.json';
import { createGame, TABLES, tableView } from '../../../src/core/engine/index.ts';
import { LARGE_SCALE } from '../../../src/platform/stage/atlas-format.ts';
import { printSize } from '../../../src/table/low-vision/large-totals.ts';
import { frameFor } from '../../../src/table/scene/layout/frame.ts';
import { layOut } from '../../../src/table/scene/layout/layout.ts';
import { played } from '../support/support.ts';

const insets = { top: 0, right: 0, bottom: 0, left: 0 };
const bets = { rings: [1, 2, 3], selected: 2, piles: new Map([[2, [10]]]) };
const VIEWS = {
  betting: tableView(createGame({ rules: TABLES.classic, seed: '' })),
  play: tableView(played('TS 6H 7D TC')),
  split: tableView(played('8S 6H 8D TC 3H', 'split')),
  result: tableView(played('TS 6H 9D TC KH', 'stand')),
};

const layoutOf = (frame, view) =>
  layOut(view, { frame, bets, company: [], shows: { bets: true, betsBy: 'rack' } });

/** The share of the screen's height in which nothing lies on the felt, between the menu and the rail. */
function emptyShare(frame, view) {
  const { cards, chips, rings, labels, band, emblem } = layoutOf(frame, view);
  const around = ({ y, width }, ratio) => ({ y: y - (width * ratio) / 2, height: width * ratio });
  const taken = [
    band,
    ...(emblem ? [emblem] : []),
    ...cards.map((card) => around(card, 1.4)),
    ...[...chips, ...rings].map((each) => around(each, 0.85)),
    ...labels.map(({ box }) => box),
  ];
  let empty = 0;
  for (let row = frame.corners[0].y + frame.corners[0].height; row < frame.rail.y; row++)
    if (!taken.some(({ y, height }) => y <= row && row < y + height)) empty++;
  return empty / frame.viewport.height;
}

describe.each([
  { width: 768, height: 1024, mostEmpty: 0.13, beforeTheDeal: 0.26 },
  { width: 820, height: 1180, mostEmpty: 0.18, beforeTheDeal: 0.36 },
  { width: 1024, height: 1366, mostEmpty: 0.26, beforeTheDeal: 0.41 },
])('upright at $width x $height', ({ width, height, mostEmpty, beforeTheDeal }) => {
  const frame = frameFor({ width, height, insets }, false);

  test.each(Object.keys(VIEWS))('the %s leaves little of the felt empty', (name) => {
    expect(emptyShare(frame, VIEWS[name])).toBeLessThan(name === 'betting' ? beforeTheDeal : mostEmpty);
  });

  test('the hand is larger than on its side, in the lower half, and has room to sweep on both sides', () => {
    const { cards, chips } = layoutOf(frame, VIEWS.play);
    const own = cards.filter(({ face }) => face === 'TS' || face === '7D');
    const sideways = frameFor({ width: height, height: width, insets }, false);
    expect(own[0].width).toBeGreaterThan(sideways.cardWidth * 1.1);
    expect(chips[0].width).toBeGreaterThan(95);
    expect(own[0].y / height).toBeGreaterThan(0.6);
    expect(own[0].x - own[0].width / 2).toBeGreaterThan(200);
    expect(width - own[1].x - own[1].width / 2).toBeGreaterThan(200);
  });

  test.each([false, true])(
    'a card is enlarged by under a tenth at twice the pixels, large print %s',
    (isLarge) => {
      const { cardWidth } = frameFor({ width, height, insets }, false, undefined, printSize(isLarge));
      expect((cardWidth * 2) / (index.AS.small.width * LARGE_SCALE)).toBeLessThan(1.1);
    },
  );
});
