import { computed, effect } from '@preact/signals';
import type { Host } from '../platform/embed/host.ts';
import type { TableController } from '../table/controller.ts';
import type { App } from '../table/feature.ts';

/** Joins the embedding page to the table. Reports follow the animation, so the host can't spoil a result. */
export function connectPortal(host: Host, app: App, table: TableController): void {
  const { presenter } = table;
  host.commands.on((command) => {
    if (command === 'pause') presenter.finish();
    if (command === 'pause' || command === 'resume') app.navigation.paused.value = command === 'pause';
    else app.mute.byHost.value = command === 'mute';
  });

  presenter.told.on((told) => {
    const report = table.activity.peek().report?.(told);
    if (report) host.report(report);
  });

  presenter.ended.on((report) => host.report(report));

  const isPlaying = computed(() => {
    const controls = table.controls.value;
    const hasEnded = controls.type === 'choice' && controls.stopsPlay === true && !presenter.moving.value;

    return host.origin.value !== null && app.navigation.isTableInView.value && !hasEnded;
  });
  let reported = false;
  effect(() => {
    if (isPlaying.value === reported) return;
    reported = isPlaying.value;
    host.report({ type: reported ? 'playStarted' : 'playStopped' });
  });
}
