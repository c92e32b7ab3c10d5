import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chipsFor } from '../../src/activities/run/chips.ts';
import { TABLES, tableView } from '../../src/engine/index.ts';
import { frameFor } from '../../src/scenes/table/layout/frame.ts';
import { layOut } from '../../src/scenes/table/layout/layout.ts';
import { played, seeded } from './support.ts';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 664],
  [390, 844],
  [390, 844, { top: 47, bottom: 34 }],
  [430, 932],
  [568, 320],
  [600, 960],
  [640, 360],
  [667, 331],
  [667, 375],
  [768, 1024],
  [800, 450],
  [844, 390],
  [844, 390, { left: 47, right: 47, bottom: 21 }],
  [960, 540],
  [1024, 600],
  [1024, 768],
  [1180, 820],
  [1366, 768],
  [1440, 2560],
  [1920, 1080],
  [2560, 1440],
].map(([width, height, insets]) => ({ width, height, insets: { ...NO_INSETS, ...insets } }));

/** A table with the given numbers of cards. A 3 is a doubled hand. */
function viewOf(dealerCards, handSizes) {
  let id = 0;
  const held = (count) => ({
    cards: Array(count).fill('2S'),
    ids: Array.from({ length: count }, () => id++),
  });
  const dealer = held(dealerCards);
  const hands = handSizes.map((size) => ({
    ...held(size),
    bet: 990,
    doubled: size === 3,
    outcome: 'win',
    net: 990,
  }));
  return {
    ...tableView(played('2S 7H 2D 9C')),
    rules: TABLES.casino,
    phase: 'over',
    active: null,
    dealer: dealer.cards,
    dealerIds: dealer.ids,
    hands,
  };
}

const centred = (x, y, width, height) => ({ x: x - width / 2, y: y - height / 2, width, height });
const cardBox = ({ x, y, width, rotation }) =>
  rotation > 1 ? centred(x, y, width * 1.4, width) : centred(x, y, width, width * 1.4);
const indexBox = (card) => ({ ...cardBox(card), width: card.width * 0.3, height: card.width * 0.55 });
const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.5 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.5;

function faults(viewport, view, showsOdds) {
  const frame = frameFor(viewport, showsOdds);
  const layout = layOut(view, { frame, pile: [], shows: { bets: true, livePlay: true } });
  const owner = (card) => view.hands.findIndex((hand) => hand.ids.includes(card.order));
  const things = [
    ...layout.cards.map((card) => ({ name: `cards ${owner(card)}`, box: cardBox(card) })),
    ...layout.chips.map((chip) => ({
      name: `chips ${chip.hand} ${chip.source}`,
      box: centred(chip.x, chip.y, chip.width, chip.width * 0.9),
    })),
    ...layout.labels.map((label) => ({ name: label.key, box: label.box })),
    { name: 'band', box: layout.band },
    ...(layout.aside ? [{ name: 'advice', box: layout.aside }] : []),
  ];
  const fixtures = [...frame.corners, frame.dock, frame.odds]
    .filter(Boolean)
    .map((box) => ({ name: 'controls', box }));
  const found = new Set();
  const { left, top, right } = viewport.insets;
  for (const thing of things) {
    const { x, y, width, height } = thing.box;
    if (x < left || y < top || x + width > viewport.width - right || y + height > frame.rail.y + 0.5)
      found.add(`${thing.name} leaves the felt`);
    for (const other of [...things, ...fixtures]) {
      if (other.name !== thing.name && overlap(thing.box, other.box))
        found.add(`${thing.name} overlaps ${other.name}`);
    }
  }
  for (const card of layout.cards) {
    if (layout.cards.some((later) => later.order > card.order && overlap(indexBox(card), cardBox(later))))
      found.add('an index is covered');
  }
  return { found: [...found], narrowest: Math.min(...layout.cards.map((card) => card.width)) };
}

describe.each(SCREENS)('at $width x $height', (viewport) => {
  test.each([
    [2, [2]],
    [5, [3]],
    [2, [12]],
    [12, [2]],
    [6, [3, 4]],
    [4, [3, 3, 3]],
    [2, [1, 1, 1, 1]],
    [5, [3, 3, 3, 3]],
    [6, [6, 6, 6, 6]],
    [3, [12, 2, 2, 2]],
  ])('%i dealer cards and hands of %j are clear of each other', (dealerCards, hands) => {
    expect(faults(viewport, viewOf(dealerCards, hands), false).found).toEqual([]);
    expect(faults(viewport, viewOf(dealerCards, hands), true).found).toEqual([]);
  });

  test('four hands of six, and a hand of twelve, stay readable', () => {
    // An index is set at 36% of the card's width, so this is 12 px type.
    const smallest = 34;
    expect(faults(viewport, viewOf(6, [6, 6, 6, 6]), false).narrowest).toBeGreaterThan(smallest);
    expect(faults(viewport, viewOf(6, [12]), false).narrowest).toBeGreaterThan(smallest);
  });
});

test('nothing overlaps at any size from 320 x 568 and 640 x 360 up', () => {
  const sizes = fc.oneof(
    fc.record({ width: fc.integer({ min: 320, max: 1440 }), height: fc.integer({ min: 568, max: 2560 }) }),
    fc.record({ width: fc.integer({ min: 640, max: 2560 }), height: fc.integer({ min: 360, max: 1440 }) }),
  );
  const hands = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      sizes,
      fc.integer({ min: 2, max: 9 }),
      hands,
      fc.boolean(),
      (size, dealerCards, sizesOfHands, odds) => {
        expect(faults({ ...size, insets: NO_INSETS }, viewOf(dealerCards, sizesOfHands), odds).found).toEqual(
          [],
        );
      },
    ),
    seeded(1500),
  );
});

test('a frame with no size yet still gets a layout', () => {
  const frame = frameFor({ width: 1, height: 1, insets: NO_INSETS }, true);
  expect(
    layOut(viewOf(2, [2, 2]), { frame, pile: [], shows: { bets: true, livePlay: true } }).cards,
  ).toHaveLength(6);
});

test.each([
  [22.5, [2.5, 10, 10]],
  [18, [1, 1, 1, 5, 10]],
  [7.5, [2.5, 5]],
  [640, [5, 10, 25, 100, 500]],
])('%d is paid as %j', (amount, chips) => expect(chipsFor(amount)).toEqual(chips));
