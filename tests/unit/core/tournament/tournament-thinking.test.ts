import { describe, expect, test } from 'vitest';
import { PLAYER_KINDS, playedOut } from '../../../../scripts/play-rooms.ts';
import { inRound, legalMoves, TABLES, tableView } from '../../../../src/core/engine/index.ts';
import { basicStrategy, finish } from '../../../../src/core/strategy/index.ts';
import { ROOMS } from '../../../../src/core/tournament/index.ts';
import { deciding } from '../../../../src/core/tournament/thinking/decide.ts';
import { chartOf, dealerChances } from '../../../../src/core/tournament/thinking/endless-table.ts';
import { moveChances } from '../../../../src/core/tournament/thinking/move-search.ts';
import { positionOf } from '../../../../src/core/tournament/thinking/position.ts';
import { sampleRounds } from '../../../../src/core/tournament/thinking/sample-rounds.ts';
import { styleLine } from '../../../../src/features/tournament/rooms/rivals.tsx';
import { t } from '../../../../src/text/translate.ts';
import houseEdges from '../../../fixtures/house-edge.json';
import { after, anyTurns, before } from '../../support/tournament-positions.ts';

const decide = (tournament) => finish(deciding(tournament));
const chancesIn = (tournament) => finish(moveChances(positionOf(tournament), tableView(tournament.game)));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test.each([0, 1, 2, 3, 4])('room %i has its table’s chart', (room) =>
  expect(chartOf(room)).toEqual(basicStrategy(ROOMS[room].rules)),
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
    const nets = [...finish(sampleRounds(0)).byChart];
    const { win, loss, standardDeviation } = houseEdges.simulated[0];
    expect(Math.abs(mean(nets.map((net) => +(net > 0))) - win)).toBeLessThan(0.015);
    expect(Math.abs(mean(nets.map((net) => +(net < 0))) - loss)).toBeLessThan(0.015);
    expect(Math.sqrt(mean(nets.map((net) => net ** 2)))).toBeCloseTo(standardDeviation, 1);
    // The covariance of two spots is about 0.48.
    expect(mean(nets.map((net, index) => net * nets[index ^ 1]))).toBeCloseTo(0.48, 1);
  });

  test('gives a chance for just the legal moves', () => {
    for (const { tournament, round } of anyTurns(25)) {
      if (round >= 12 && inRound(tournament.game))
        expect(Object.keys(chancesIn(tournament)).sort()).toEqual(legalMoves(tournament.game).sort());
    }
  });

  test('is exact when only the dealer is left', () => {
    // The others are paid blackjacks. 16 against a 6 must win, and wins just when the dealer busts.
    const dealt = before(12, [1000, 1000, 500, 500], { button: 1, cards: 'AS AH AD TC 6H KS KH KD 6S QS' });
    expect(chancesIn(after(dealt, '10 10 10 100')).stand).toBeCloseTo(0.4232, 3);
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

describe('each rival bets as its line says', () => {
  const latest = ({ bets, last }, player) => bets[player] ?? last[player]?.bet;
  const top = ({ chips, others }) =>
    others.reduce((best, other) => (chips[other] > chips[best] ? other : best));
  const lead = (seen) => seen.own - seen.chips[top(seen)];
  const range = (least, most) =>
    Array.from({ length: (most - least) / 5 + 1 }, (_, step) => least + 5 * step);
  const CLAIMS = [
    [/^Never bets more than 25/, () => range(10, 25)],
    [/^Bets 50 in every/, () => [50]],
    [/^Bets 20, and adds 20 after each win/, ({ mine }) => [mine?.net > 0 ? mine.bet + 20 : 20]],
    [/^Bets 50 to 250/, () => range(50, 250)],
    [/doubles the bet after (each|a) loss/i, ({ mine }) => [mine?.net < 0 ? 2 * mine.bet : 25]],
    [
      /^Copies the bet of the player before/,
      (seen) => [
        latest(seen, seen.others.findLast((other) => other < seen.player) ?? seen.others.at(-1)) ?? 25,
      ],
    ],
    [/^Bets 1 chip for every 20/, ({ own }) => [own / 20]],
    [/^Copies the top opponent’s bet/, (seen) => [latest(seen, top(seen)) ?? 25]],
    [/^Bets 10 when in the lead, and otherwise 75/, (seen) => [lead(seen) > 0 ? 10 : 75]],
    [/^Bets enough to pass the leader/, (seen) => [5 - lead(seen)]],
    [
      /^Bets 100, but only 10 if another player bet 100 or more/,
      (seen) => [seen.others.some((other) => latest(seen, other) >= 100) ? 10 : 100],
    ],
    [/^Bets only 10/, () => [10]],
  ];

  test.each([0, 1, 2, 3, 4])('in room %i', (room) => {
    const lines = ROOMS[room].rivals.map((figure) => t(styleLine(figure, room)));
    for (const line of lines) expect(line.length).toBeLessThanOrEqual(60);
    for (const seed of ['a', 'b', 'c']) {
      let [chips, last] = [[1000, 1000, 1000, 1000], {}];
      playedOut(room, seed, PLAYER_KINDS.random).rounds.forEach(({ spots, purses }, round) => {
        const bets = {};
        for (const { player, bet } of spots) {
          const line = lines[player - 1];
          const until = line?.match(/until the last (\d)?/);
          if (line && (!until || round < 12 - (until[1] ?? 1))) {
            const others = spots.map((spot) => spot.player).filter((other) => other !== player);
            const seen = {
              player,
              others: others.sort((a, b) => a - b),
              chips,
              own: chips[player],
              bets,
              last,
              mine: last[player],
            };
            const wanted = CLAIMS.find(([pattern]) => pattern.test(line))[1](seen);
            const legal = wanted.map((each) =>
              Math.max(10, 5 * Math.floor(Math.min(each, 500, seen.own) / 5)),
            );
            expect(legal, line).toContain(bet);
          }
          bets[player] = bet;
        }
        last = Object.fromEntries(
          spots.map(({ player, bet }) => [player, { bet, net: purses[player] - chips[player] }]),
        );
        chips = purses;
      });
    }
  });
});
