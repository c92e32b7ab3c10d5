import { effect } from '@preact/signals';
import type { TableController } from '../controller.ts';
import type { Navigation } from '../navigation.ts';

/** What the table is waiting for, if it is at rest and nothing lies over it. It reads signals. */
export function awaited(table: TableController, navigation: Navigation): 'moves' | 'betting' | null {
  const { type } = table.controls.value;
  const isOpen =
    navigation.isTableInView.value &&
    !table.presenter.moving.value &&
    !table.isBusy.value &&
    !table.panel.value;
  return isOpen && (type === 'moves' || type === 'betting') ? type : null;
}

/**
 * A drag takes time, and belongs to the decision on screen when it began. This calls `onGone` as soon as that is any
 * other, or is hidden, and gives the way to stop watching.
 */
export function watchDecision(
  table: TableController,
  navigation: Navigation,
  onGone: () => void,
): () => void {
  const { activity, presenter } = table;
  const marks = (): unknown[] => [
    awaited(table, navigation),
    activity.value,
    presenter.game.value,
    presenter.view.value.player,
  ];
  const atFirst = marks();
  const stops = [
    effect(() => {
      if (marks().some((mark, index) => mark !== atFirst[index])) gone();
    }),
    table.changing.on(gone),
    table.betChanged.on(gone),
  ];
  function stop(): void {
    for (const each of stops) each();
  }
  function gone(): void {
    stop();
    onGone();
  }
  return stop;
}
