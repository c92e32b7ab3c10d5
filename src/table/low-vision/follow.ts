import { effect, signal } from '@preact/signals';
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
      (error: unknown) => app.navigation.alertFailure(error),
    );
  };
  const forcedColours = matchMedia('(forced-colors: active)');
  forcedColours.addEventListener('change', load);
  effect(() => {
    const { largePrint } = app.store.settings.current.value;
    if (forcedColours.matches || largePrint || app.stage.screen.value.textScale > 1) load();
  });
}
