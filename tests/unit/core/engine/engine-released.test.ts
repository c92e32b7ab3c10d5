import { expect, test } from 'vitest';
import * as engine from '../../../../src/core/engine/index.ts';
import games from '../../../fixtures/released-games.json';
import { summary } from '../../support/released-play.ts';

test.each(games)('seed $seed plays as in the first release', ({ result, ...game }) => {
  expect(summary(engine, game)).toEqual(result);
});
