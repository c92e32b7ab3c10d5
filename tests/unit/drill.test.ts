import { expect, test } from 'vitest';
import { TABLES } from '../../src/engine/index.ts';
import { RandomStream, sha256Hex } from '../../src/engine/random.ts';
import { cellsOf } from '../../src/play/drill-hands.ts';
import { Drill } from '../../src/play/drill.ts';
import { cellInPlay, cellKey } from '../../src/strategy/chart.ts';
import { basicStrategy, hint } from '../../src/strategy/index.ts';

function drillOf(cells, { rules = TABLES.casino, debts = {} } = {}) {
  const random = new RandomStream(sha256Hex('drill'));
  const stored = { debts };
  const drill = new Drill({
    rules,
    chart: basicStrategy(rules),
    cells,
    debts,
    onDebts: (next) => (stored.debts = next),
    pick: (items) => items[random.below(items.length)],
  });
  const ask = (rightly = true, hinted = false) => {
    drill.deal();
    const best = hint(drill.game);
    drill.respond(rightly ? best : best === 'hit' ? 'stand' : 'hit', hinted);
    return cellKey(cellInPlay(drill.game));
  };
  return { drill, ask, stored };
}

test.each(['hard', 'soft', 'pairs'])('every %s cell can be dealt, even from one deck', (section) => {
  for (const cell of cellsOf(section)) {
    const { drill, ask } = drillOf([cell], { rules: { ...TABLES.casino, decks: 1 } });
    expect(ask()).toBe(cellKey(cell));
    expect(drill.game.round.phase).toBe('playing');
  }
});

test('a missed hand comes back until it is right twice running', () => {
  const { drill, ask, stored } = drillOf(cellsOf('hard'));
  const missed = ask(false);
  expect(stored.debts).toEqual({ [missed]: 2 });
  expect([ask(), ask(), ask()].indexOf(missed)).toBe(2);
  expect(stored.debts).toEqual({ [missed]: 1 });
  expect([ask(), ask(), ask(), ask(), ask(), ask()].indexOf(missed)).toBe(5);
  expect([stored.debts, drill.toLearn, drill.right, drill.asked]).toEqual([{}, 0, 9, 10]);
});

test('a hand still owed from another day comes first, and a hinted answer does not pay it off', () => {
  const { ask, stored } = drillOf(cellsOf('soft'), { debts: { 'soft 18 9': 1 } });
  expect(ask(true, true)).toBe('soft 18 9');
  expect(stored.debts).toEqual({ 'soft 18 9': 2 });
});
