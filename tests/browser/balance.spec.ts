import { backupText } from '../../scripts/sample-record.ts';
import { createGame, TABLES } from '../../src/engine/index.ts';
import { startProgress } from '../../src/storage/progress.ts';
import { expect, test } from './fixtures.ts';

test('the lobby has the table’s balance in mid-hand, and a won run that is lost no longer says won', async ({
  game,
  page,
}) => {
  const start = createGame({ rules: TABLES.classic, seed: '', chips: 15, stack: ['TS', 'TH', '6S', 'KH'] });
  await game.open();
  await game.restore(
    backupText({ progress: startProgress({ ...start, runWon: true }), rounds: [], shoes: [] }),
  );
  await expect(game.chips).toHaveText('15 run won');
  await game.press('Enter');
  await game.click('Lobby');
  await expect(page.getByRole('region', { name: 'The table' })).toContainText(/Classic · 5\b.* · 10 in play/);
  await game.click('Continue');
  await game.press('s');
  await expect(game.chips).toHaveText('5 chips');
});
