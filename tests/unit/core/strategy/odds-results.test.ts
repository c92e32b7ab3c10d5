import { expect, test } from 'vitest';
import { HintPlayer } from '../../../../scripts/play-by-hint.ts';
import { TABLES } from '../../../../src/core/engine/index.ts';
import { basicStrategy, finish } from '../../../../src/core/strategy/odds/index.ts';
import { roundResults } from '../../../../src/core/strategy/odds/results.ts';
import { parseTable } from '../../../../src/model/table-code.ts';
import edges from '../../../fixtures/house-edge.json';
import noHoleCard from '../../../fixtures/no-hole-card.json';

function figuresAt(given) {
  const rules = { ...TABLES.classic, ...given };
  const results = [...finish(roundResults(rules, basicStrategy(rules)))];
  const average = (of) => results.reduce((sum, [net, chance]) => sum + chance * of(net), 0);
  const mean = average((net) => net);
  return {
    win: average((net) => net > 0),
    push: average((net) => net === 0),
    loss: average((net) => net < 0),
    mean,
    deviation: Math.sqrt(average((net) => (net - mean) ** 2)),
  };
}

const near = (value, margin) => expect.toSatisfy((found) => Math.abs(found - value) < margin);

// A cut card deals more rounds from shoes that are poor in tens, which shows most with one deck.
test.each(edges.simulated)(
  'wins, ties and losses are those simulated with $rules.decks decks and a cut card at $cutCard',
  ({ rules, cutCard, win, push, loss, standardDeviation }) => {
    const margin = cutCard === 0 ? 0.00005 : 0.0006 / rules.decks;
    const figures = figuresAt(rules);
    expect(figures.win + figures.push + figures.loss).toBeCloseTo(1, 10);
    expect(figures).toMatchObject({
      win: near(win, margin),
      push: near(push, margin),
      loss: near(loss, margin),
      deviation: near(standardDeviation, 5 * margin),
    });
  },
);

test.each([
  ...edges.exact.filter((_, index) => index % 16 === 5).map((each) => [each.rules, each.totalDependent]),
  ...noHoleCard.tables.slice(0, 2).map((each) => [each.rules, -each.houseEdgePercent / 100]),
])('the results at %j add up to the published edge', (rules, profit) => {
  expect(figuresAt(rules).mean).toEqual(near(profit, 0.00005));
});

test.each(['european', '2d-h17-nohole-surrender-rsa-double10'])(
  'the engine, played by the hint at %s, wins, ties and loses as often',
  (table) => {
    const [rules, rounds] = [parseTable(table), 200_000];
    const counts = { win: 0, push: 0, loss: 0 };
    new HintPlayer(rules, table).play(
      rounds,
      ({ net }) => counts[net > 0 ? 'win' : net < 0 ? 'loss' : 'push']++,
    );
    const figures = figuresAt(rules);
    for (const [name, count] of Object.entries(counts)) {
      const chance = figures[name];
      expect(count / rounds).toEqual(near(chance, 3 * Math.sqrt((chance * (1 - chance)) / rounds)));
    }
  },
  60_000,
);
