import { describe, expect, test } from 'vitest';
import { TABLES } from '../../../../src/core/engine/rules.ts';
import {
  analyseDecision,
  basicStrategy,
  finish,
  houseEdge,
  moveValues,
} from '../../../../src/core/strategy/odds/index.ts';
import { UPCARDS } from '../../../../src/core/strategy/types.ts';
import dealerOutcomes from '../../../fixtures/dealer-outcomes.json';
import reference from '../../../fixtures/no-hole-card.json';

const RANKS = 'A23456789T'.split('');
const rules = { ...TABLES.casino, holeCard: false };

const countsOf = (cards) => RANKS.map((rank) => cards.split(rank).length - 1);
const shoeWithout = (decks, cards) =>
  countsOf(cards).map((count, index) => (index === 9 ? 16 : 4) * decks - count);
const fromFullShoe = (rules, cards, upcard) => ({
  rules,
  unseen: shoeWithout(rules.decks, cards + upcard),
  cards,
  upcard,
});
const analyse = (cards, upcard, unseen) =>
  finish(analyseDecision({ rules, cards, upcard, unseen: countsOf(unseen) }));

describe.each(reference.hands)('opening hands at $rules.decks decks', ({ rules, rows }) => {
  test('stand, hit and double are the reference values', () => {
    expect(rows).toHaveLength(540);
    for (const [cards, upcard, ...known] of rows) {
      const values = moveValues({ ...fromFullShoe(rules, cards, upcard), spareBets: 1 });
      [values.stand, values.hit, values.double].forEach((value, index) =>
        expect(value, `${cards} against ${upcard}`).toBeCloseTo(known[index], 9),
      );
    }
  });

  // The reference resplits even where that loses.
  test('a split is close to the reference where resplits pay, and no worse elsewhere', () => {
    const tolerance = rules.decks === 1 ? 0.02 : 0.002;
    for (const [cards, upcard, stand, hit, double, known] of rows.filter((row) => row.at(-1) !== null)) {
      const label = `${cards} against ${upcard}`;
      const { split } = moveValues(fromFullShoe(rules, cards, upcard));
      const once = moveValues(fromFullShoe({ ...rules, maxHands: 2 }, cards, upcard)).split;
      const bestOther = Math.max(stand, hit, double);
      expect(split, label).toBeGreaterThan(known - 1e-5);
      expect(split > bestOther, label).toBe(known > bestOther);
      if (split > once || known > bestOther) expect(split - known, label).toBeLessThan(tolerance);
    }
  });
});

/** The cells where the reference's chart, which weighs hands of every length, is not ours. */
function knownDifferences({ decks, surrender }) {
  if (surrender) return ['hard 16 T: Rh for Rs', 'pairs 8 T: Rh for Rs'];
  if (decks === 2) return ['soft 18 A: H for S'];
  // The reference's own values for this hand favour standing.
  return decks === 1 ? ['pairs 7 T: S for H'] : [];
}

test.each(reference.tables)('chart and edge of table %#', ({ rules, chart, houseEdgePercent }) => {
  const ours = basicStrategy(rules);
  const differences = Object.keys(chart).flatMap((section) =>
    Object.keys(chart[section]).flatMap((row) =>
      chart[section][row].split(' ').flatMap((known, column) => {
        const code = ours[section][row].split(' ')[column];
        return code === known ? [] : `${section} ${row} ${UPCARDS[column]}: ${code} for ${known}`;
      }),
    ),
  );
  expect(differences).toEqual(knownDifferences(rules));
  expect(Math.abs(100 * houseEdge(rules) - houseEdgePercent)).toBeLessThan(
    differences.length ? 0.0021 : 1e-6,
  );
});

test("the dealer's totals and blackjack are those from before a peek", () => {
  for (const table of dealerOutcomes.tables) {
    for (const upcard of RANKS) {
      const unseen = shoeWithout(table.rules.decks, upcard);
      const query = { rules: { ...table.rules, holeCard: false }, unseen, cards: 'T9', upcard };
      const { dealerTotals, dealerBlackjack } = finish(analyseDecision(query));
      const known = table.beforePeek[upcard];
      ['17', '18', '19', '20', '21', 'bust'].forEach((total, index) =>
        expect(dealerTotals[index]).toBeCloseTo(known[total], 10),
      );
      expect(dealerBlackjack).toBeCloseTo(known.blackjack, 10);
      expect(finish(analyseDecision({ ...query, rules: table.rules })).dealerBlackjack).toBe(0);
    }
  }
});

test("a dealer's certain blackjack takes every bet, but only half of a surrender", () => {
  const { values, dealerBlackjack } = analyse('88', 'T', 'A'.repeat(40));
  expect(dealerBlackjack).toBe(1);
  expect(values).toEqual({ stand: -1, hit: -1, double: -2, split: -2, surrender: -0.5 });
});

test('there is no surrender against an ace', () => {
  expect(analyse('T6', 'A', '5TT').values).not.toHaveProperty('surrender');
});

test("a blackjack ties the dealer's", () => {
  expect(analyse('AT', 'A', '789T').values.stand).toBe(1.5 * 0.75);
  expect(analyse('AT', '9', '789T').values.stand).toBe(1.5);
});

test('no peek skews the chance of a bust', () => {
  expect(analyse('T6', 'A', '25TT').bustChance).toBe(1 / 2);
});

test('the player may take the last card, and the dealer then draws from the discards', () => {
  const { values, bustChance } = analyse('T6', 'T', '5');
  const { dealerTotals, dealerBlackjack } = analyse('T65', 'T', '');
  expect(bustChance).toBe(0);
  expect(dealerBlackjack).toBeCloseTo(1 / 13, 12);
  // With an endless shoe, a ten makes 21 in three or more cards 3.45% of the time.
  expect(dealerTotals[4]).toBeCloseTo(0.0345, 4);
  expect(values.hit).toBeCloseTo(1 - dealerTotals[4] - 2 / 13, 12);
});

test('a hole card is the default, and penetration and insurance change nothing', () => {
  const { holeCard: _holeCard, penetration: _penetration, ...released } = TABLES.classic;
  const valuesAt = (rules) => moveValues(fromFullShoe(rules, '88', 'T'));
  expect(valuesAt(released)).toEqual(valuesAt(TABLES.classic));
  expect(valuesAt({ ...rules, penetration: 50, insurance: false })).toEqual(valuesAt(rules));
  expect(() => valuesAt({ ...rules, penetration: 70 })).toThrow(/penetration/);
});
