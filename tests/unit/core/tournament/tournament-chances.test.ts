import { describe, expect, test } from 'vitest';
import { playedWith } from '../../../../scripts/play-advice.ts';
import {
  chances,
  createTournament,
  KNOCKOUT,
  suggest,
  TWELVE_ROUNDS,
} from '../../../../src/core/tournament/index.ts';
import lastRounds from '../../../fixtures/last-round.json';
import { chanceOnEveryCard } from '../../support/every-card.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `hands` are in dealing order. Any hole card is a 7. */
function dealt({
  room = 4,
  format = KNOCKOUT,
  round = format.rounds,
  button = 0,
  chips,
  bets,
  hands,
  upcard,
}) {
  const ranks = [...hands.map(([first]) => first), upcard, ...hands.map(([, second]) => second)];
  const stack = [...ranks, ...(room === 3 ? [] : ['7'])].map((rank, index) => rank + 'SHDC'[index % 4]);
  return createTournament({ room, format, seed: 'chances', from: { round, chips, button, bets, stack } });
}

test('in sixty duels that were solved outside the game, every move has its chance and the hint is the best', () => {
  for (const { chips, bets, own, rival, upcard, chances: exact } of lastRounds) {
    const tournament = dealt({ chips, bets, hands: [own, rival], upcard });
    const said = Object.fromEntries(chances(tournament).map(({ command, chance }) => [command.move, chance]));
    expect(Object.keys(said).sort()).toEqual(Object.keys(exact).sort());
    for (const move in exact) expect(said[move]).toBeCloseTo(exact[move], 2);
    expect(Math.max(...Object.values(exact)) - exact[suggest(tournament).move]).toBeLessThan(0.005);
  }
});

describe('each move’s chance is the share that it wins on every card, through the engine and against the real rivals', () => {
  const twelve = { format: TWELVE_ROUNDS };
  const CASES = {
    'a pair, with one bet too few': {
      chips: [1000, 1100],
      bets: [350, 400],
      hands: ['99', 'T9'],
      upcard: '6',
    },
    'aces that may be split again': {
      chips: [900, 1402.5],
      bets: [300, 100],
      hands: ['AA', 'T8'],
      upcard: '9',
    },
    'a rival who may split': {
      room: 0,
      chips: [1200, 1050],
      bets: [300, 400],
      hands: ['T8', 'TT'],
      upcard: '7',
    },
    'a rival with chips for one more bet': {
      chips: [700, 450],
      bets: [50, 200],
      hands: ['T6', '88'],
      upcard: 'T',
    },
    'insurance, which the rival answers': {
      chips: [1100, 1000],
      bets: [300, 300],
      hands: ['T9', 'T8'],
      upcard: 'A',
    },
    'even money': { room: 1, chips: [1000, 1150], bets: [300, 100], hands: ['AT', 'T7'], upcard: 'A' },
    'no hole card': { room: 3, chips: [1000, 1105], bets: [250, 200], hands: ['74', 'T8'], upcard: 'T' },
    'insurance with no hole card': {
      room: 3,
      chips: [1050, 1000],
      bets: [200, 200],
      hands: ['T9', 'T9'],
      upcard: 'A',
    },
    'acting last': { button: 1, chips: [1000, 1100], bets: [350, 300], hands: ['T9', '93'], upcard: '5' },
    'a tie that brings an extra round': {
      chips: [1000, 1100],
      bets: [200, 100],
      hands: ['T9', 'T9'],
      upcard: '8',
    },
    'both all in': { room: 0, chips: [400, 450], bets: [400, 450], hands: ['T5', 'T7'], upcard: '9' },
    'three experts': {
      ...twelve,
      chips: [1000, 1102.5, 955],
      bets: [250, 100, 200],
      hands: ['T6', 'T8', 'T9'],
      upcard: '7',
    },
    'four players, with an expert after two who play the chart': {
      ...twelve,
      room: 3,
      button: 2,
      chips: [1000, 1102.5, 955, 1210],
      bets: [250, 200, 300, 10],
      hands: ['T9', 'T7', '92', 'T5'],
      upcard: '4',
    },
    'two places that win': {
      format: { rounds: 6, cuts: [], winners: 2 },
      room: 0,
      chips: [1000, 1102.5, 1057.5],
      bets: [80, 50, 50],
      hands: ['T4', 'T8', 'T6'],
      upcard: '3',
    },
  };

  test.each(Object.keys(CASES))('%s', (name) => {
    const tournament = dealt(CASES[name]);
    for (const { command, chance } of chances(tournament))
      expect(Math.abs(chance - chanceOnEveryCard(tournament, command.move)), command.move).toBeLessThan(0.01);
  });

  test.each([
    [4, [940, 985, 1150, 1075], [85, 20, 50, 75], ['T6', 'T9', 'T8', 'T7']],
    [6, [1000, 0, 1122.5, 1300], [150, 0, 100, 10], ['92', 'T9', 'T8']],
    [7, [1000, 1200], [300, 50], ['T2', 'T8']],
  ])('in round %i, as far as the next bet', (round, chips, bets, hands) => {
    const tournament = dealt({ room: 2, round, chips, bets, hands, upcard: 'T' });
    for (const { command, chance } of chances(tournament))
      expect(Math.abs(chance - chanceOnEveryCard(tournament, command.move)), command.move).toBeLessThan(0.03);
  });
});

describe('a bet, played on real shoes against the real rivals', () => {
  /** A round that is played to its end is quick, and has all the cards' luck in it. */
  const SHOES = { played: 1200, firstMove: 300 };
  /** Two standard errors of the mean. */
  const noise = (values) =>
    2 * Math.sqrt((mean(values.map((each) => each ** 2)) - mean(values) ** 2) / values.length);

  // A move's chance is exact, as above. So most stop at the first move, which takes out the rest of the cards' luck.
  test.each([
    [
      'leading at Claret and betting first',
      { room: 2, round: 8, chips: [1500, 1400], button: 0 },
      200,
      'played',
    ],
    [
      'trailing an expert and betting last',
      { room: 4, round: 8, chips: [1000, 1180], button: 1 },
      500,
      'played',
    ],
    ['in the first round of a duel', { room: 1, round: 7, chips: [900, 1250], button: 0 }, 10, 'firstMove'],
    ['before the second cut', { room: 3, round: 6, chips: [1000, 1090, 1250], button: 1 }, 10, 'firstMove'],
    [
      'before the first cut',
      { room: 0, round: 4, chips: [940, 985, 1150, 1075], button: 1 },
      500,
      'firstMove',
    ],
  ])('%s, wins as often as is said, and no less than another', (_, { room, ...from }, other, score) => {
    const tournament = createTournament({ room, seed: 'played out', from });
    const [{ command, chance }] = chances(tournament);
    const [byHint, byOther] = [command, { move: 'deal', bet: other }].map((bet) =>
      playedWith(tournament, bet, SHOES[score], score),
    );
    const gains = byOther.map((each, shoe) => each - byHint[shoe]);
    expect(Math.abs(mean(byHint) - chance)).toBeLessThan(0.03 + noise(byHint));
    expect(mean(gains)).toBeLessThan(0.015 + noise(gains));
  });
});
