import { effect } from '@preact/signals';
import { newTimeline } from '../../platform/stage/motion.ts';
import { DEPTHS } from '../scene/board/board.ts';
import type { TouchProps } from './felt.ts';

const SPRING = { duration: 0.22, ease: 'back.out(1.6)' };

/** One card of a pair, out of its place. */
export interface PulledCard {
  /** In the stage's pixels from where it rests. Once `isApart`, it passes over whatever lies there. */
  pull(x: number, y: number, isApart: boolean): void;
  /** It springs back, unless a move under way takes it on from where it is. */
  letGo(): void;
}

export function pulledCard({ app, table, board, layout }: TouchProps, key: string): PulledCard {
  const { motion } = app.stage;
  const game = table.presenter.game.peek();
  const sprite = board.cards.get(key)!;
  const { pose, zIndex } = sprite;
  const home = (): { x: number; y: number; lift: number } => {
    const { x, y } = layout.peek().cards.find((card) => card.key === key) ?? pose;
    return { x, y, lift: 0 };
  };

  function springBack(): void {
    const { moving, game: shown } = table.presenter;
    if (moving.peek() || shown.peek() !== game) return;
    const stopWatching = table.changing.on(() => finish());
    const finish = motion.play(newTimeline().to(pose, { ...home(), ...SPRING }), 1, () => {
      stopWatching();
      if (shown.peek() === game) Object.assign(pose, home());
    });
    if (app.reducedMotion()) finish();
  }

  return {
    pull(x, y, isApart) {
      const rest = home();
      Object.assign(pose, { x: rest.x + x, y: rest.y + y, lift: 0.6 });
      sprite.zIndex = isApart ? DEPTHS.inFlight : zIndex;
      motion.requestFrame();
    },
    letGo() {
      pose.lift = 0;
      if (!sprite.destroyed) sprite.zIndex = zIndex;
      // A key's command says that the table is changing just before it makes it busy.
      queueMicrotask(() =>
        effect(function (this: { dispose(): void }) {
          if (table.isBusy.value) return;
          this.dispose();
          springBack();
        }),
      );
    },
  };
}
