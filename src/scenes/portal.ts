import { computed, effect, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Host } from '../embed/host.ts';
import { legalMoves } from '../engine/index.ts';
import type { Table } from './table/table.ts';

interface Presence {
  /** The table is the scene on show, in a visible tab. */
  atTable: ReadonlySignal<boolean>;
  paused: Signal<boolean>;
}

/** Joins the embedding page to the table. Reports follow the animation, so the host can't spoil a result. */
export function connectPortal(host: Host, table: Table, { atTable, paused }: Presence): void {
  host.commands.on((command) => {
    if (command === 'pause') table.presenter.finish();
    if (command === 'pause' || command === 'resume') paused.value = command === 'pause';
    else table.app.settings.hushed.value = command === 'mute';
  });

  let isRunDecided = false;
  table.presenter.told.on(({ event, view }) => {
    if (table.sitting.peek().kind !== 'play') return;
    if (event.type === 'roundEnded')
      host.report({ type: 'roundFinished', result: event.net > 0 ? 'win' : event.net < 0 ? 'loss' : 'tie' });
    if (event.type === 'runWon') host.report({ type: 'runEnded', result: 'won' });
    if (event.type === 'runLost' && !view.runWon) host.report({ type: 'runEnded', result: 'lost' });
    if (event.type === 'runStarted' && !isRunDecided) host.report({ type: 'runEnded', result: 'restarted' });
  });
  effect(() => {
    const game = table.presenter.game.value;
    isRunDecided = game.runWon || legalMoves(game).length === 0;
  });

  const isPlaying = computed(
    () =>
      host.origin.value !== null &&
      atTable.value &&
      !paused.value &&
      !table.dialog.value &&
      !table.runEnd.value,
  );
  let reported = false;
  effect(() => {
    if (isPlaying.value === reported) return;
    reported = isPlaying.value;
    host.report({ type: reported ? 'playStarted' : 'playStopped' });
  });
}
