import { effect, signal } from '@preact/signals';
import { msg } from '../../text/message.ts';
import { loadLater } from '../../text/translate.ts';
import type { App } from '../feature.ts';
import { USUAL_PRINT } from '../scene/layout/print-size.ts';

/** How large the figures on the felt are set. */
export const feltPrint = signal(USUAL_PRINT);

/** Fetches what large print, the browser's larger text and forced colours need, once any of them is wanted. */
export function followLowVision(app: App): void {
  let loading: Promise<void> | undefined;
  const load = (): void => {
    loading ??= loadLater(import('./apply.ts')).then(
      ({ applyLowVision }) => applyLowVision(app),
      () =>
        app.navigation.alert({
          title: msg('loading.failedTitle'),
          text: [msg('loading.failed')],
          offersReload: true,
        }),
    );
  };
  const forcedColours = matchMedia('(forced-colors: active)');
  forcedColours.addEventListener('change', load);
  effect(() => {
    if (
      forcedColours.matches ||
      app.store.settings.current.value.largePrint ||
      app.stage.screen.value.textScale > 1
    )
      load();
  });
}
