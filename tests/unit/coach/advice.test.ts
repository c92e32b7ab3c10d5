import { describe, expect, test } from 'vitest';
import { Analyst } from '../../../src/coach/analyst.ts';
import { reasonFor } from '../../../src/coach/hint.ts';
import { explainDifference, oddsFor } from '../../../src/coach/odds.ts';
import { handValue, TABLES, unseenCards } from '../../../src/core/engine/index.ts';
import { basicStrategy, hint } from '../../../src/core/strategy/index.ts';
import { analyseDecision, finish } from '../../../src/core/strategy/odds/index.ts';
import { t } from '../../../src/text/translate.ts';
import reference from '../../fixtures/basic-strategy.json';
import { everyOpening, played } from '../support/support.ts';

const analyse = (game, unseen = unseenCards(game)) =>
  finish(
    analyseDecision({
      rules: game.rules,
      unseen,
      cards: game.round.spots[0].hands[0].cards,
      upcard: game.round.dealer[0],
    }),
  );

/** The chart goes by totals, so its choice may trail by this much for the exact cards. */
const BY_TOTALS = 0.035;

const CLAIMS = [
  [/No card can bust/, (odds) => odds.bustChance === 0],
  [/standing wins only if the dealer busts/, (_, total) => total <= 17],
  [/Only a ten-value busts 12/, (odds, total) => total === 12 && odds.bustChance < 0.35],
  [/usually makes 17 to 21/, (odds) => odds.dealerTotals[5] < 0.5],
  [/all of which beat/, (_, total) => total < 17],
  [/does better by drawing/, ({ values }) => values.hit > values.stand - BY_TOTALS],
  [/Most cards would bust/, (odds) => odds.bustChance > 0.5],
  [
    /A card could bust.*more than one time in three/,
    (odds) => odds.bustChance > 0 && odds.dealerTotals[5] > 1 / 3,
  ],
  [/does better as it is/, ({ values }) => values.stand > values.hit - BY_TOTALS],
  [/wins more often than it loses/, ({ values }) => values.double > 0],
  [
    /does better than two hands/,
    ({ values: { split, hit, stand, double = -1 } }) => split < Math.max(hit, stand, double),
  ],
  [/do better than one/, ({ values }) => values.split > Math.max(values.hit, values.stand)],
  [
    /may still make a blackjack/,
    ({ dealerBlackjack, values: { hit, double = -2, split = -2 } }) =>
      dealerBlackjack > 0 && hit > Math.max(double, split) - BY_TOTALS,
  ],
  [/loses more than the half/, ({ values }) => Math.max(values.hit, values.stand) < -0.5 + BY_TOTALS],
];

test.each([
  ['Classic', TABLES.classic],
  ['Casino', TABLES.casino],
  ['European', TABLES.european],
  ['no hole card', { ...TABLES.casino, holeCard: false }],
  ['one deck', { ...TABLES.casino, decks: 1, dealerHitsSoft17: true }],
  ['few doubles', { ...TABLES.classic, decks: 2, doubleOn: '10-11', doubleAfterSplit: false }],
])('every reason is true of its hand: %s', (_, rules) => {
  for (const { game } of everyOpening(rules)) {
    const reason = t(reasonFor(basicStrategy(rules), game, hint(game)));
    const { cards } = game.round.spots[0].hands[0];
    const claims = CLAIMS.filter(([wording]) => wording.test(reason));
    const odds = analyse(game);
    expect(claims.length, reason).toBeGreaterThan(0);
    for (const [, holds] of claims)
      expect.soft(holds(odds, handValue(cards).total), `${cards.join()}: ${reason}`).toBe(true);
  }
});

test('the tips in How to play agree with every reference chart', () => {
  for (const { hard, soft, pairs } of reference.charts) {
    const plays = (rows, names, from, to) =>
      names.flatMap((name) => rows[name].split(' ').slice(from, to)).join(' ');
    expect(plays(hard, [13, 14, 15, 16], 0, 5)).toMatch(/^[S ]+$/);
    expect(plays(hard, [12, 13, 14, 15, 16], 5, 8) + plays(hard, [12, 13, 14, 15, 16], 9, 10)).not.toMatch(
      /s/i,
    );
    expect(plays(hard, [17, 18, 19, 20], 0, 10)).not.toMatch(/h/i);
    expect(plays(soft, [12, 13, 14, 15, 16, 17], 0, 10)).not.toMatch(/s/i);
    expect(plays(hard, [10, 11], 0, 8)).toMatch(/^(Dh ?)+$/);
    expect(plays(pairs, ['A'], 0, 10)).toMatch(/^[P ]+$/);
    expect(plays(pairs, ['5', 'T'], 0, 10)).not.toMatch(/p/i);
  }
});

describe('where the odds differ from the chart', () => {
  const analyst = new Analyst(async () => {});
  async function explain(game) {
    const note = await explainDifference(analyst, game, await oddsFor(analyst, game));
    return note && { title: t(note.title), text: t(note.text) };
  }

  test('nothing is said when they agree', async () =>
    expect(await explain(played('TS 6H 9D 7C'))).toBeNull());

  test('10 and 2 against a 4 is down to the exact cards', async () => {
    expect(await explain(played('TS 4H 2D 7C'))).toEqual({
      title: 'Hit beats the chart’s Stand here',
      text: expect.stringContaining('exact cards'),
    });
  });

  test('insurance in a shoe rich in tens is down to the tens', async () => {
    const game = played('TS AH 9D 7C', '', { rules: { ...TABLES.casino, decks: 1 } });
    const kept = game.shoe.cards.filter((card, index) => index < 4 || !/[2-4]/.test(card));
    const note = await explain({ ...game, shoe: { ...game.shoe, cards: kept } });
    expect(note.text).toBe('Ten-values are 41% of the unseen cards, against 31% in a full shoe.');
  });
});
