import { computed, effect, signal } from '@preact/signals';
import { msg } from '../../text/message.ts';
import { loadLater } from '../../text/translate.ts';
import type { App } from '../app.ts';

/** Brings in large print, the browser's larger text and forced colours, once any of them is wanted. */
export function followLowVision({ store, stage, atlas, navigation }: App): void {
  const forcedColours = matchMedia('(forced-colors: active)');
  const isForced = signal(forcedColours.matches);
  forcedColours.addEventListener('change', ({ matches }) => (isForced.value = matches));
  const isLarge = computed(() => store.settings.current.value.largePrint);
  const hasLargeText = computed(() => stage.screen.value.textScale > stage.screen.value.zoom * 1.05);
  effect(() => {
    const { classList } = document.documentElement;
    const wanted = [
      classList.toggle('large-print', isLarge.value),
      classList.toggle('large-text', hasLargeText.value),
      isForced.value,
    ];
    if (!wanted.includes(true)) return atlas.paintFacesWith(null);
    loadLater(import('./all.ts')).then(
      ({ paintLargeFace }) => {
        atlas.paintFacesWith(isLarge.peek() ? paintLargeFace : null);
        if (hasLargeText.peek()) void stage.repaint();
      },
      () =>
        navigation.alert({
          title: msg('loading.failedTitle'),
          text: [msg('loading.failed')],
          offersReload: true,
        }),
    );
  });
}
