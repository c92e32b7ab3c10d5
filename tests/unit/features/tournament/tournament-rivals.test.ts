import { describe, expect, test } from 'vitest';
import { inRound, largestBet } from '../../../../src/core/engine/index.ts';
import { hint } from '../../../../src/core/strategy/index.ts';
import { createTournament, isOver, playTournament, ROOMS } from '../../../../src/core/tournament/index.ts';
import { KNOCKOUT, TWELVE_ROUNDS } from '../../../../src/core/tournament/rooms.ts';
import { skillLine, styleLine } from '../../../../src/features/tournament/rooms/rivals.tsx';
import { t } from '../../../../src/text/translate.ts';

const latest = ({ bets, last }, player) => bets[player] ?? last[player]?.bet;
const top = ({ chips, others }) =>
  others.reduce((best, other) => (chips[other] > chips[best] ? other : best));
const lead = (seen) => seen.own - seen.chips[top(seen)];
const range = (least, most) => Array.from({ length: (most - least) / 5 + 1 }, (_, step) => least + 5 * step);
const CLAIMS = [
  [/^Bets 10 to 25/, () => range(10, 25)],
  [/^Bets 50, round after/, () => [50]],
  [/^Bets 20, and adds 20 after each win/, ({ mine }) => [mine?.net > 0 ? mine.bet + 20 : 20]],
  [/^Bets 50 to 250/, () => range(50, 250)],
  [/^Bets 25, and doubles the bet after each loss/, ({ mine }) => [mine?.net < 0 ? 2 * mine.bet : 25]],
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

/** The bets that a figure's line allows. */
const betsByLine = (figure, seen) =>
  CLAIMS.find(([pattern]) => pattern.test(t(styleLine(figure))))[1](seen).map((bet) =>
    Math.max(10, 5 * Math.floor(Math.min(bet, 500, seen.own) / 5)),
  );

/** The rounds in which its line says that a rival drops its style. */
function roundsByLine(skill, format) {
  const [, atCuts, count = 1] = /(at the cuts and )?in the last (\d)?/.exec(t(skillLine(skill, format)));
  return [...(atCuts ? format.cuts : []), ...[format.rounds - 1, format.rounds].slice(-count)];
}

test.each([
  ['lastRound', [8], [12]],
  ['cuts', [4, 6, 8], [12]],
  ['lastTwo', [4, 6, 7, 8], [11, 12]],
  ['expert', [4, 6, 7, 8], [11, 12]],
])('the line for %s names rounds %j, or of twelve %j', (skill, knockout, twelve) => {
  expect([roundsByLine(skill, KNOCKOUT), roundsByLine(skill, TWELVE_ROUNDS)]).toEqual([knockout, twelve]);
  expect(t(skillLine(skill, KNOCKOUT)).includes('expert')).toBe(skill === 'expert');
});

describe('each rival bets as its line says', () => {
  /** Up to the last two rounds. */
  function roundsOf(setup) {
    let tournament = createTournament(setup);
    while (!isOver(tournament) && !tournament.rounds[setup.format.rounds - 2]?.purses) {
      const { game, rounds } = tournament;
      const bet = largestBet(Math.min(game.chips, [60, 10, 125][rounds.length % 3]));
      ({ tournament } = playTournament(
        tournament,
        inRound(game) ? { move: hint(game) } : { move: 'deal', bet },
      ));
    }
    return tournament.rounds;
  }

  test.each([...ROOMS.keys()])('in room %i', (room) => {
    const { rivals, skills } = ROOMS[room];
    for (const figure of rivals) expect(t(styleLine(figure)).length).toBeLessThanOrEqual(60);
    for (const [seed, format] of [
      ['a', KNOCKOUT],
      ['b', KNOCKOUT],
      ['c', TWELVE_ROUNDS],
    ]) {
      let [chips, last] = [[1000, 1000, 1000, 1000], {}];
      roundsOf({ room, seed, format }).forEach(({ spots, purses }, index) => {
        const bets = {};
        for (const { player, bet } of spots) {
          if (player > 0 && !roundsByLine(skills[player - 1], format).includes(index + 1)) {
            const others = spots
              .map((spot) => spot.player)
              .filter((other) => other !== player)
              .sort((a, b) => a - b);
            const seen = { player, others, chips, own: chips[player], bets, last, mine: last[player] };
            expect(
              betsByLine(rivals[player - 1], seen),
              `${rivals[player - 1]} in round ${index + 1}`,
            ).toContain(bet);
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

test.each([...ROOMS.keys()])(
  'in room %i, each rival drops its style in every round that its line names',
  (room) => {
    const { rivals, skills } = ROOMS[room];
    for (const player of [1, 2, 3])
      for (const round of roundsByLine(skills[player - 1], KNOCKOUT)) {
        const count = 2 - KNOCKOUT.cuts.filter((cut) => cut < round).length;
        const others = [0, ...[1, 2, 3].filter((other) => other !== player).slice(0, count)];
        const differs = ([own, person, theirs, bet]) => {
          const chips = [0, 1, 2, 3].map((each) =>
            each === player ? own : each === 0 ? person : others.includes(each) ? theirs : 0,
          );
          const bets = chips.map((_, each) => (others.includes(each) ? bet : null));
          const from = { round, chips, bets, button: 0 };
          const made = createTournament({ room, seed: 'fight', from })
            .rounds.at(-1)
            .spots.find((each) => each.player === player).bet;
          const seen = { player, others, chips, own, bets, last: {} };
          return !betsByLine(rivals[player - 1], seen).includes(made);
        };
        const standings = [
          [700, 1200, 900, 135],
          [1000, 930, 930, 300],
          [900, 1300, 1300, 15],
          [1300, 1000, 1000, 15],
          [900, 1000, 950, 60],
        ];
        expect(standings.some(differs), `${rivals[player - 1]} in round ${round}`).toBe(true);
      }
  },
);
