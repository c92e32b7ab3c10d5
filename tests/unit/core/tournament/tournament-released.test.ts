import { expect, test } from 'vitest';
import * as tournaments from '../../../../src/core/tournament/index.ts';
import { tournamentSummary } from '../../support/released-tournaments.ts';

// Written by the release that brought tournaments.
test.each([
  [0, '3eab407928fbb698'],
  [1, 'ddc81cf4dae15b44'],
  [2, 'c503425ace897b44'],
  [3, 'e1505d837b195501'],
  [4, '992ce66035708289'],
])('a seed gives the same tournament and hints in room %i as when it was released', (room, summary) => {
  expect(tournamentSummary(tournaments, room, `released ${room}`)).toBe(summary);
});
