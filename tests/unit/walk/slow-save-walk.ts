import { expect } from 'vitest';
import { legalMoves } from '../../../src/core/engine/index.ts';
import { idle } from '../support/headless.ts';
import { allTold, facesIn, holdSaves } from '../support/slow-saves.ts';

/** What may happen before a save ends. */
const MEANWHILE = [
  () => {},
  ({ table }) => table.presenter.finish(),
  ({ table }) => table.proceed(),
  ({ table }) => table.move('hit'),
  ({ table }) => table.editBets({ type: 'clear' }),
  ({ navigation }) => void navigation.open('lobby'),
  (_, other) => other.play('enter stand'),
];

export const slowSaveSteps = (walk, pick) => ({
  slowSave: [
    4,
    async (tab) => {
      const { table, animator } = tab;
      await idle();
      table.presenter.finish();
      await idle();
      const moves = legalMoves(table.presenter.game.value);
      // With no chips left there is none.
      if (moves.length === 0) return;
      const [before, release] = [allTold(tab), holdSaves(tab)];
      const move = pick(moves);
      if (move === 'deal') table.proceed();
      else table.move(move);
      await idle();
      if (animator.begun) {
        expect(allTold(tab)).toEqual(before);
        for (const { view } of animator.begun)
          expect(facesIn(view)).toEqual(move === 'deal' ? [] : facesIn(before.view));
      }
      await pick(MEANWHILE)(...walk.tabs);
      await release();
      expect([animator.begun, table.presenter.isAhead.value && !table.presenter.moving.value]).toEqual([
        null,
        false,
      ]);
    },
  ],
});
