import { describe, expect, test } from 'vitest';
import { solveDuel } from '../../../../scripts/fit/duel-samples.ts';
import { Random } from '../../../../scripts/fit/random.ts';
import { inRound, legalMoves, TABLES } from '../../../../src/core/engine/index.ts';
import { basicStrategy, finish } from '../../../../src/core/strategy/index.ts';
import { chances, KNOCKOUT, ROOMS, suggest } from '../../../../src/core/tournament/index.ts';
import { exitsIf, orderOf, placesOf } from '../../../../src/core/tournament/standings.ts';
import { AfterRound } from '../../../../src/core/tournament/thinking/after-round.ts';
import { chartOf } from '../../../../src/core/tournament/thinking/charts.ts';
import { fineOutcomes } from '../../../../src/core/tournament/thinking/deals.ts';
import { chanceOf, deciding } from '../../../../src/core/tournament/thinking/decide.ts';
import { Duel } from '../../../../src/core/tournament/thinking/duel-bets.ts';
import { dealerChances, tableOf } from '../../../../src/core/tournament/thinking/endless-table.ts';
import { positionOf } from '../../../../src/core/tournament/thinking/position.ts';
import houseEdges from '../../../fixtures/house-edge.json';
import { after, anyTurns, before } from '../../support/tournament-positions.ts';

const decide = (tournament) => finish(deciding(tournament));

test.each([0, 1, 2, 3, 4])('room %i has its table’s chart', (room) =>
  expect(chartOf(ROOMS[room].rules)).toEqual(basicStrategy(ROOMS[room].rules)),
);

test('reordering the unseen cards, the hole card and the next shoe changes no decision', () => {
  let holesChanged = 0;
  for (const { tournament, player } of anyTurns(25)) {
    const { shoe, round } = tournament.game;
    const hole = round?.hole ? [round.hole] : [];
    const unseen = [...hole, ...shoe.cards.slice(shoe.dealt)].reverse();
    const game = {
      ...tournament.game,
      round: round && { ...round, hole: round.hole && unseen[0] },
      shoe: {
        ...shoe,
        cards: [...shoe.cards.slice(0, shoe.dealt), ...unseen.slice(hole.length)],
        nextKey: '0'.repeat(64),
      },
    };
    if (game.round?.hole !== round?.hole) holesChanged++;
    // The hint must not know the rivals' own chance either.
    const seed = player === 0 ? 'another' : tournament.seed;
    expect(decide({ ...tournament, game, seed })).toEqual(decide(tournament));
  }
  expect(holesChanged).toBeGreaterThan(40);
});

describe('the model', () => {
  test('has the dealer bust as often as is published for an endless deck', () => {
    const busts = [2, 6, 10, 1].map((upcard) => dealerChances(TABLES.classic, upcard, false)[5].toFixed(4));
    expect(busts).toEqual(['0.3536', '0.4232', '0.2121', '0.1153']);
  });

  test('wins, loses and shares the dealer’s luck as the real game does', () => {
    const mean = (value) =>
      fineOutcomes(tableOf(ROOMS[0].rules), 2).reduce(
        (sum, { chance, results }) => sum + chance * value(...results),
        0,
      );
    const { win, loss, standardDeviation } = houseEdges.simulated[0];
    expect(Math.abs(mean((net) => net > 0) - win)).toBeLessThan(0.005);
    expect(Math.abs(mean((net) => net < 0) - loss)).toBeLessThan(0.005);
    expect(Math.sqrt(mean((net) => net ** 2))).toBeCloseTo(standardDeviation, 1);
    // The covariance of two spots is about 0.48.
    expect(mean((own, other) => own * other)).toBeCloseTo(0.48, 1);
  });

  test('gives a chance for just the legal moves, or for legal bets, with the hint first', () => {
    for (const { tournament, player, purses } of anyTurns(25)) {
      if (player !== 0) continue;
      const all = chances(tournament);
      expect(all[0].command).toEqual(suggest(tournament));
      for (const { chance } of all)
        expect(chance >= 0 && chance <= Math.min(1, all[0].chance + 0.01)).toBe(true);
      if (inRound(tournament.game))
        expect(all.map(({ command }) => command.move).sort()).toEqual(legalMoves(tournament.game).sort());
      else
        for (const {
          command: { bet },
        } of all)
          expect(bet >= 10 && bet <= Math.min(500, purses[0]) && bet % 5 === 0).toBe(true);
    }
  });

  test('ends a round as the rules do, with ties, empty purses and two winners', () => {
    const random = new Random('ends');
    for (let count = 0; count < 1500; count++) {
      const format = { ...KNOCKOUT, ...random.pick([{}, { cuts: [4], winners: 2 }]) };
      const round = random.pick([3, 4, 6, 8]);
      const chips = [100, 100, 100, random.pick([0, 100])];
      const tournament = before(round, chips, { format, button: random.below(4) });
      const purses = chips.map((purse) => purse && random.pick([0, 5, 50, 100, 100, 200]));
      const rounds = [...tournament.rounds, { spots: [{}], purses }];
      const ending = new AfterRound(positionOf(tournament), ({ button, chips: left }) =>
        [button, ...left].join(),
      );
      ending.nets.set(purses.map((purse, player) => purse - chips[player]));
      const exits = exitsIf(tournament, round - 1, purses);
      const next = [
        orderOf({ ...tournament, rounds }, round)[0],
        ...purses.map((purse, player) => (exits[player] ? 0 : purse)),
      ];
      const hasWon = placesOf({ ...tournament, rounds })[0] <= (format.winners ?? 1);
      expect(ending.chance(0)).toBe(exits[0] ? +hasWon : next.join());
    }
  });

  test('has a duel’s last bets within 1.5 points of their exact solution', () => {
    const random = new Random('duels');
    for (let count = 0; count < 40; count++) {
      const table = tableOf(ROOMS[count % ROOMS.length].rules);
      const [first, second] = [0, 1].map(() => ({
        chips: 700 + 2.5 * random.below(300),
        bet: 10 + 5 * random.below(99),
      }));
      const said = new Duel(table, first.chips, second.chips).chance(first.bet, second.bet, 'lost');
      expect(Math.abs(said - solveDuel(table, [first, second]))).toBeLessThan(0.015);
    }
  });

  test('finds a bet within 1.5 points of the best of all', () => {
    const tournament = before(6, [300, 345, 420], { format: KNOCKOUT, room: 2 });
    const [{ chance }] = chances(tournament);
    for (let bet = 10; bet <= 300; bet += 5)
      expect(finish(chanceOf(tournament, { move: 'deal', bet })) - chance).toBeLessThan(0.015);
  });

  test('is exact when only the dealer is left', () => {
    // The others are paid blackjacks. 16 against a 6 must win, and wins just when the dealer busts.
    const dealt = before(12, [1000, 1000, 500, 500], { button: 1, cards: 'AS AH AD TC 6H KS KH KD 6S QS' });
    expect(finish(chanceOf(after(dealt, '10 10 10 100'), { move: 'stand' }))).toBeCloseTo(0.4232, 3);
  });
});

describe('in the last round', () => {
  const cards = 'AS AH AD TC 7H KS KH KD 5S QS';

  test('a rival of the last room doubles a stiff hand when nothing else can win, and one of the first does not', () => {
    const move = (room) =>
      decide(after(before(12, [1500, 900, 900, 1000], { room, cards }), '10 10 10 400')).move;
    expect([move(4), move(0)]).toEqual(['double', 'hit']);
  });

  test('a rival who bets last covers the leader, or leads if all lose', () => {
    const bet = (purses, bets) => decide(after(before(12, purses, { room: 4 }), bets)).bet;
    const cover = bet([1000, 500, 500, 1100], '300 10 10');
    expect(1100 + cover).toBeGreaterThan(1300);
    expect(1100 - cover).toBeGreaterThan(700);
    expect(1000 - bet([1100, 500, 500, 1000], '500 10 10')).toBeGreaterThan(600);
  });
});

describe('in a knockout', () => {
  const duel = (room, chips, more) => before(8, chips, { room, format: KNOCKOUT, ...more });

  test.each([0, 1, 2, 3, 4])(
    'every rival of room %i who trails in the last round bets enough to pass',
    (room) => {
      for (const rival of [1, 2, 3]) {
        const chips = [1140, 0, 0, 0].with(rival, 1000);
        expect(decide(after(duel(room, chips), '50')).bet).toBeGreaterThan(190);
      }
    },
  );

  test('a rival answers a double, and one with a safe lead keeps it', () => {
    const dealt = after(duel(0, [1000, 1100], { cards: '6S TS 6H 5S 2S TH TD' }), '300 250');
    expect(decide(after(dealt, 'stand')).move).toBe('stand');
    expect(decide(after(dealt, 'double')).move).not.toBe('stand');
    expect(decide(duel(0, [400, 1300], { button: 1 })).bet).toBeLessThan(500);
  });

  test('before a cut, a rival who is last fights in a later room and keeps its style in the first', () => {
    const bet = (room) =>
      decide(after(before(4, [1200, 1000, 1200, 1200], { room, format: KNOCKOUT, button: 2 }), '10 10 10'))
        .bet;
    expect(bet(0)).toBeLessThanOrEqual(25);
    for (const room of [2, 3, 4]) expect(bet(room)).toBeGreaterThan(210);
  });
});
