import { expect, test } from 'vitest';
import { createGame, TABLES, tableView } from '../../../src/core/engine/index.ts';
import { Bets } from '../../../src/model/bets.ts';
import { seatingAt } from '../../../src/model/seats.ts';
import { t } from '../../../src/text/translate.ts';
import { words } from '../support/support.ts';

const EDITS = {
  up: { type: 'step', direction: 1 },
  down: { type: 'step', direction: -1 },
  left: { type: 'turn', direction: -1 },
};

/** A number is a chip, `ring3` a tap on that seat's ring, and `spots2` the key for two spots. */
function editFor(word) {
  const [, type, number] = /^(\D*)(\d*)$/.exec(word);
  if (!type) return { type: 'chip', value: Number(number) };
  return EDITS[type] ?? { type, seat: Number(number), count: Number(number) };
}

function edit(edits, { last = 10, chips = 1000, rules = TABLES.classic, company = 0 } = {}) {
  const view = tableView(createGame({ rules, seed: '', chips }));
  const lastBets = [last].flat().map((bet, index) => ({ seat: 2 + index, bet }));
  const bets = new Bets(lastBets, () => seatingAt(rules, company));
  let refusal = null;
  for (const each of words(edits).map(editFor)) {
    refusal = bets.whyNot(each, view);
    if (!refusal) bets.apply(each, view);
  }
  return { bets, view, refusal };
}

function after(edits, setup) {
  const { bets, view, refusal } = edit(edits, setup);
  return {
    amounts: Object.fromEntries(bets.amounts(view)),
    refusal: t(refusal ?? bets.whyNotDeal(view) ?? []),
  };
}

test.each([
  ['100', {}, { 2: 100 }],
  ['100 25', {}, { 2: 125 }],
  ['25 500', {}, { 2: 500 }],
  ['100 25 undo undo', {}, { 2: 10 }],
  ['100 25 ring2', {}, { 2: 100 }],
  ['25 double double halve', {}, { 2: 50 }],
  ['halve', { last: 75 }, { 2: 35 }],
  ['double', { last: 300 }, { 2: 500 }],
  ['double', { last: 100, chips: 162.5 }, { 2: 160 }],
  ['25', { last: 500 }, { 2: 25 }],
  ['down', { last: 500 }, { 2: 495 }],
  ['halve', { last: 500 }, { 2: 250 }],
  ['', { last: 100, chips: 47.5 }, { 2: 10 }],
  ['25 ring3', {}, { 2: 25, 3: 25 }],
  ['25 ring1 100', {}, { 1: 100, 2: 25 }],
  ['ring1 ring1', {}, { 2: 10 }],
  ['spots3 left 25 double', {}, { 1: 50, 2: 20, 3: 20 }],
  ['spots3 spots1', { last: 50 }, { 2: 50 }],
  ['spots3', { last: 500 }, { 1: 250, 2: 500, 3: 250 }],
  ['', { last: [100, 100], chips: 130 }, { 2: 100, 3: 10 }],
  ['', { last: [100, 100], chips: 105 }, { 2: 100 }],
  ['', { last: [100, 50], company: 4 }, { 2: 100 }],
])('“%s” from %j bets %j', (edits, setup, amounts) =>
  expect(after(edits, setup)).toEqual({ amounts, refusal: '' }),
);

test.each([
  ['100 100 100 100 100 5', {}, '500', { 2: 500 }],
  ['25 25 25', { chips: 60 }, 'more chips than you have', { 2: 50 }],
  ['halve', {}, '10', { 2: 10 }],
  ['5', {}, '10', { 2: 5 }],
  ['clear double', {}, 'Put down a chip first', {}],
  ['ring3', { chips: 15 }, 'more chips than you have', { 2: 10 }],
  ['spots3', { rules: TABLES.single }, 'room for 2 spots', { 2: 10 }],
  ['spots2', { company: 4 }, 'room for 1 spot.', { 2: 10 }],
])('“%s” from %j is refused', (edits, setup, reason, amounts) =>
  expect(after(edits, setup)).toEqual({ amounts, refusal: expect.stringContaining(reason) }),
);

test.each([
  ['', 'Add 500'],
  ['clear', 'Add 500'],
  ['25', 'Raise to 500'],
  ['25 undo', 'Add 500'],
  ['25 ring1', 'Add 500'],
])('after “%s”, the largest chip is named “%s”', (edits, name) => {
  const { bets, view } = edit(edits);
  expect(t(bets.chipName(500, view))).toBe(name);
});

const onto = (seat, value) => ({ type: 'chip', value, seat });
const shift = (from, to) => ({ type: 'shift', from, to });

test.each([
  ['a chip takes the place of the bet on offer', [onto(2, 25)], { 2: 25 }],
  ['a chip opens another ring', [onto(1, 25), onto(1, 5)], { 1: 30, 2: 10 }],
  ['the top chip goes to an empty ring', [onto(2, 100), onto(2, 25), shift(2, 3)], { 2: 100, 3: 25 }],
  ['a carried chip adds to a bet on offer', [onto(1, 25), shift(1, 2)], { 2: 35 }],
  ['a chip leaves a ring that is not selected', [onto(1, 25), shift(2, null)], { 1: 25 }],
  ['Undo takes back one drag', [onto(1, 25), shift(1, 3), { type: 'undo' }], { 1: 25, 2: 10 }],
  ['the limit holds', [onto(1, 500), shift(2, 1)], { 1: 500, 2: 10 }, 'The largest bet is 500.'],
  ['an empty ring has nothing to give', [shift(1, 2)], { 2: 10 }, 'Put down a chip first.'],
])('dragging: %s', (_, drags, amounts, why = null) => {
  const { bets, view } = edit('');
  let refusal = null;
  for (const drag of drags) if (!(refusal = bets.whyNot(drag, view))) bets.apply(drag, view);
  expect([Object.fromEntries(bets.amounts(view)), refusal && t(refusal)]).toEqual([amounts, why]);
});

test('no chip can be dragged to a seat that the company has', () => {
  const { bets, view } = edit('', { company: 4 });
  expect([onto(1, 25), shift(2, 3)].map((drag) => bets.whyNot(drag, view)?.id)).toEqual([
    'bet.mostSpots',
    'bet.mostSpots',
  ]);
});
