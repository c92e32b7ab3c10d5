import { expect, test } from 'vitest';
import { TABLES } from '../../../../src/core/engine/index.ts';
import {
  chances,
  createTournament,
  playTournament,
  restoreTournament,
  standings,
} from '../../../../src/core/tournament/index.ts';

const ONE_DECK = { ...TABLES.single, maxHands: 2 };

test('the rivals who were chosen bet in their own styles', () => {
  const from = { round: 1, chips: [1000, 1000, 1000, 1000], button: 1 };
  const { bets } = createTournament({ room: 0, seed: 'a', rivals: ['KD', 'JD', 'QD'], from });
  expect(bets.map(({ bet }) => bet)).toEqual([50, 10, 20]);
});

test('the table that was chosen pays, and comes back with a stored tournament', () => {
  const stack = ['AS', '9H', '9D', '9C', '7S', 'KS', 'TH', 'TD', 'TC', 'QS'];
  const from = { round: 1, chips: [1000, 1000, 1000, 1000], button: 0, stack };
  const start = createTournament({ room: 0, seed: 'a', rules: ONE_DECK, from });
  expect(standings(playTournament(start, { move: 'deal', bet: 100 }).tournament).chips[0]).toBe(1120);

  const plain = createTournament({ room: 0, seed: 'a', rules: ONE_DECK, rivals: ['KS', 'QS', 'JS'] });
  const { tournament } = playTournament(plain, { move: 'deal', bet: 100 });
  expect(restoreTournament(JSON.parse(JSON.stringify(tournament)))).toEqual(tournament);
});

test('a cut that leaves only winners is played for as the end', () => {
  const from = { round: 5, chips: [1000, 1100, 1200, 0], button: 0 };
  const said = (format) => chances(createTournament({ room: 0, seed: 'a', format, from }))[0];
  expect(said({ rounds: 8, cuts: [4, 6], winners: 2 })).toEqual(said({ rounds: 6, cuts: [4], winners: 2 }));
});

test.each([
  [{ rivals: ['KD', 'KD', 'QC'] }, 'rivals must be 3 different court cards'],
  [{ rivals: ['KD', 'AS', 'QC'] }, 'rivals must be 3 different court cards'],
  [{ people: 3, skills: ['expert', 'expert'] }, 'skills must be 1 of'],
  [{ rules: TABLES.single }, 'With one deck, rules.maxHands must be 2'],
])('%j is refused', (setup, message) =>
  expect(() => createTournament({ room: 0, seed: 'a', ...setup })).toThrow(message),
);
