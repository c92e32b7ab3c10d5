import { describe, expect, test } from 'vitest';
import { TABLES } from '../../../../src/core/engine/rules.ts';
import { HOUSE_EDGES } from '../../../../src/core/strategy/house-charts.generated.ts';
import {
  analyseDecision,
  analyseTable,
  basicStrategy,
  finish,
  houseEdge,
} from '../../../../src/core/strategy/odds/index.ts';

const MOVES = { H: 'hit', S: 'stand', P: 'split', D: 'double', R: 'surrender' };

const harsh = {
  ...TABLES.casino,
  decks: 1,
  dealerHitsSoft17: true,
  doubleOn: '10-11',
  doubleAfterSplit: false,
  maxHands: 2,
};

describe.each([
  ['classic', TABLES.classic],
  ['casino, hitting soft 17', { ...TABLES.casino, dealerHitsSoft17: true }],
  ['one harsh deck', harsh],
  ['casino without a hole card', { ...TABLES.casino, holeCard: false }],
])('%s', (_, rules) => {
  test('every code is the best of its values, and its fall-back the best of the rest', () => {
    const { chart, values } = finish(analyseTable(rules));
    for (const section in chart) {
      for (const row in chart[section]) {
        chart[section][row].split(' ').forEach((code, column) => {
          const cell = { ...values[section][row][column] };
          expect('split' in cell).toBe(section === 'pairs');
          const barred = (section === 'hard' && row === '21') || (column === 9 && !rules.holeCard);
          expect('surrender' in cell).toBe(rules.surrender && !barred);
          expect(Object.values(cell).every(Number.isFinite)).toBe(true);
          for (const letter of code.toUpperCase()) {
            expect(cell[MOVES[letter]]).toBe(Math.max(...Object.values(cell)));
            delete cell[MOVES[letter]];
          }
        });
      }
    }
  });
});

test('the cached answers match a fresh analysis, even after a caller changes its copy', () => {
  const { chart, houseEdge: edge } = finish(analyseTable(harsh));
  basicStrategy(harsh).hard[16] = 'scribbled on';
  expect(basicStrategy(harsh)).toEqual(chart);
  expect(houseEdge(harsh)).toBe(edge);
});

test('the prebuilt edges are what the odds give', () => {
  expect(Object.keys(HOUSE_EDGES)).toEqual(Object.keys(TABLES));
  for (const name in TABLES) expect(HOUSE_EDGES[name], name).toBeCloseTo(houseEdge(TABLES[name]), 12);
});

test('a rule that no table has is refused before any work', () => {
  expect(() => analyseTable({ ...harsh, decks: 3 })).toThrow(/decks/);
  expect(() => houseEdge({ ...harsh, maxHands: 9 })).toThrow(/maxHands/);
});

describe('pausing', () => {
  const twos = (unseen) => ({ rules: TABLES.classic, unseen, cards: '22', upcard: '2' });
  const starters = [
    () => analyseTable(TABLES.classic),
    () => analyseTable({ ...TABLES.casino, decks: 2 }),
    () => analyseDecision(twos([24, 21, 24, 24, 24, 24, 24, 24, 24, 96])),
    () => analyseDecision(twos([9, 8, 7, 9, 8, 7, 9, 8, 7, 30])),
  ];

  test('interleaved and abandoned calculations do not disturb each other', () => {
    const expected = starters.map((start) => finish(start()));
    const works = starters.map((start) => start());
    for (let turn = 0; turn < 5; turn++) {
      for (const work of works) expect(work.next().done).toBe(false);
      for (const start of starters) start().next();
    }
    expect(works.map(finish)).toEqual(expected);
  });

  test('a calculation neither changes its query nor sees later changes to it', () => {
    const unseen = [9, 8, 7, 9, 8, 7, 9, 8, 7, 30];
    const work = analyseDecision(twos(unseen));
    work.next();
    expect(unseen).toEqual([9, 8, 7, 9, 8, 7, 9, 8, 7, 30]);
    unseen.fill(0);
    expect(finish(work)).toEqual(finish(starters[3]()));
  });
});
