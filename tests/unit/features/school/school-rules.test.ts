import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { legalMoves, TABLES } from '../../../../src/core/engine/index.ts';
import { PRACTISED_CELLS } from '../../../../src/core/strategy/chart-bands.ts';
import { cellInPlay, cellKey, chartMove } from '../../../../src/core/strategy/chart.ts';
import { basicStrategy } from '../../../../src/core/strategy/index.ts';
import { usualRules } from '../../../../src/core/strategy/rules-to-remember.ts';
import { guidedSteps } from '../../../../src/features/school/strategy/first-lesson.ts';
import { whyBetter } from '../../../../src/features/school/strategy/hand-questions.ts';
import {
  gameAt,
  insuranceHand,
  longHand,
  openingHand,
} from '../../../../src/features/school/strategy/hands.ts';
import { inWords } from '../../../../src/features/school/strategy/rule-words.ts';
import { rulesInWords, topicOf } from '../../../../src/features/school/strategy/topics.ts';
import { gameBefore, playThrough, soloDeal } from '../../../../src/model/replay.ts';
import { t } from '../../../../src/text/translate.ts';
import { anyRules, everyOpening, played, seeded, words } from '../../support/support.ts';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
const chartOf = (entry) => entry.chart ?? entry;
/** Charts from outside the game. */
const REFERENCE = [...fixture('basic-strategy').charts, ...fixture('no-hole-card').tables];
const CASINO = chartOf(
  REFERENCE.find(({ rules: r }) => r.decks === 6 && r.surrender && r.doubleAfterSplit && !r.dealerHitsSoft17),
);

const taught = (chart, ...topics) =>
  topics.flatMap((name) => rulesInWords(topicOf(name, chart, TABLES.casino)).map(({ text }) => t(text)));

// A reader of the English, who knows nothing of how it was made.

const span = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => Number(from) + index);
const numbers = (text) =>
  text
    .replaceAll(/aces?/g, '11')
    .split(/, | and /)
    .flatMap((part) =>
      part
        .split(' to ')
        .map((each) => parseInt(each))
        .reduce((from, to) => span(from, to)),
    );

function rowsNamed(name) {
  if (name.startsWith('Pairs of '))
    return numbers(name.slice(9)).map((rank) => `pairs ${{ 10: 'T', 11: 'A' }[rank] ?? rank}`);
  if (name.startsWith('A,')) return numbers(name.replaceAll('A,', '')).map((other) => `soft ${other + 11}`);
  const totals = name
    .slice(5)
    .replace(/(\d+) or less/, '4 to $1')
    .replace('or more', 'to 20');
  return numbers(totals).map((total) => `hard ${total}`);
}

function chartFrom(sentences) {
  const [usual, surrenders] = [{}, {}];
  for (const sentence of sentences) {
    const [, name, rule, more] = /^(.+?): (.+?)\.(.*)$/.exec(sentence) ?? [];
    if (!name || name.startsWith('Never')) continue;
    const letters = { hit: 'H', stand: 'S', split: 'P', surrender: 'R', double: more ? 'Ds' : 'Dh' };
    const clauses = rule.split(/, (?=[a-z]+ [a-z])/).map((clause) => /^(\w+) (\w+) ?(.*)$/.exec(clause));
    const codes = span(2, 11).map((upcard) => {
      const found = clauses.find(([, , word, list]) => word !== 'against' || numbers(list).includes(upcard));
      return found && letters[found[2] === 'against' ? found[1] : found[2]];
    });
    for (const row of rowsNamed(name)) {
      const kept = rule.startsWith('surrender') ? surrenders : usual;
      expect(kept).not.toHaveProperty(row);
      kept[row] = codes;
    }
  }
  const withSurrender = (row) => (code, column) =>
    surrenders[row]?.[column] ? `R${code.toLowerCase()}` : code;
  return Object.fromEntries(
    Object.entries(usual).map(([row, codes]) => [row, codes.map(withSurrender(row)).join(' ')]),
  );
}

function expectToReproduce(chart) {
  const rows = [
    ...span(4, 20).map((total) => ['hard', total]),
    ...span(13, 20).map((total) => ['soft', total]),
    ...words('2 3 4 5 6 7 8 9 T A').map((rank) => ['pairs', rank]),
  ];
  expect(chartFrom(taught(chart, 'hard', 'doubling', 'soft', 'pairs', 'surrender'))).toEqual(
    Object.fromEntries(rows.map(([section, row]) => [`${section} ${row}`, chart[section][row]])),
  );
}

describe('the rules to remember', () => {
  test('read as the books have them', () => {
    expect(taught(CASINO, 'hard', 'soft', 'surrender')).toEqual([
      'Hard 12: stand against 4 to 6, otherwise hit.',
      'Hard 13 to 16: stand against 2 to 6, otherwise hit.',
      'Hard 17 or more: always stand.',
      'Never stand on 11 or less: no card can bust it.',
      'A,2 and A,3: double against 5 and 6, otherwise hit.',
      'A,4 and A,5: double against 4 to 6, otherwise hit.',
      'A,6: double against 3 to 6, otherwise hit.',
      'A,7: double against 3 to 6, stand against 2, 7 and 8, otherwise hit. If you cannot double, stand.',
      'A,8 and A,9: always stand.',
      'Hard 15: surrender against 10.',
      'Hard 16: surrender against 9, 10 and ace.',
      'Never take insurance or even money.',
    ]);
    expect(usualRules(CASINO, 'pairs').map((rule) => t(inWords(rule).text))).toContain(
      'Pairs of 8s and aces: always split.',
    );
  });

  test('give back each of the 48 reference charts to someone who reads them', () => {
    expect(REFERENCE).toHaveLength(48);
    for (const entry of REFERENCE) expectToReproduce(chartOf(entry));
  });

  test('do so at any table, where the first hands are also played by the chart', () => {
    fc.assert(
      fc.property(anyRules, (rules) => {
        const chart = basicStrategy(rules);
        expectToReproduce(chart);
        const steps = guidedSteps(rules);
        expect(steps.map(({ before }) => chartMove(chart, before))).toEqual(
          steps.map(({ command }) => command.move),
        );
        const results = steps
          .filter(({ game }) => game.round.phase === 'over')
          .map(({ game }) => game.round.net);
        expect(results).toEqual([10, -10, 20, 20, rules.blackjackPays === '3:2' ? 15 : 12]);
      }),
      seeded(6),
    );
  });

  test('for three or more cards hold everywhere: of the doubles, only soft 18 or more stands', () => {
    for (const { hard, soft } of REFERENCE.map(chartOf)) {
      expect(Object.values(hard).join()).not.toContain('Ds');
      for (const total of span(13, 20)) expect(soft[total]).not.toContain(total >= 18 ? 'Dh' : 'Ds');
    }
  });
});

describe.each([
  ['one deck', { ...TABLES.casino, decks: 1 }],
  ['no hole card', TABLES.european],
])('hands dealt with %s', (_, rules) => {
  const chart = basicStrategy(rules);

  test('open in each of the 280 cells', () => {
    expect(new Set(PRACTISED_CELLS.map(cellKey)).size).toBe(280);
    for (const cell of PRACTISED_CELLS) {
      const game = gameAt(openingHand(cell, rules).deal);
      expect([game.round.phase, cellInPlay(chart, game)]).toEqual(['playing', cell]);
    }
  });

  test('reach three or more cards by the chart’s own hits, or an offer of insurance', () => {
    for (let count = 0; count < 150; count++) {
      const { key, deal } = longHand(chart, rules);
      const steps = playThrough(gameBefore(soloDeal(deal)), soloDeal(deal).spots);
      const { game } = steps.at(-1);
      expect(steps.map(({ before }) => chartMove(chart, before))).toEqual(
        steps.map(({ command }) => command.move),
      );
      expect(game.round.spots[0].hands[0].cards.length).toBeGreaterThan(2);
      expect(key).toBe(`${cellKey(cellInPlay(chart, game))} ${chartMove(chart, game)}`);
      expect(gameAt(insuranceHand(rules).deal).round.phase).toBe('insurance');
    }
  });
});

describe('the reason against a wrong move', () => {
  test('for doubling soft 14 against a ten is about the double', () => {
    expect(t(whyBetter(CASINO, played('AS TH 3D 7C'), 'double', 'hit'))).toBe(
      'A double risks twice the bet on only one card. Against a 10, soft 14 is not strong enough for that.',
    );
  });

  test.each(['casino', 'european'])('never speaks of a third move at %s', (table) => {
    const chart = basicStrategy(TABLES[table]);
    const mentions = {
      stand: /standing|as it is/,
      double: /double/i,
      split: /two hands|split/,
      surrender: /half/,
    };
    for (const { game } of everyOpening(TABLES[table])) {
      const best = chartMove(chart, game);
      for (const move of legalMoves(game).filter((each) => each !== best)) {
        const reason = t(whyBetter(chart, game, move, best));
        const spokenOf = Object.keys(mentions).filter((each) => mentions[each].test(reason));
        expect([move, best], reason).toEqual(expect.arrayContaining(spokenOf));
      }
    }
  });
});
