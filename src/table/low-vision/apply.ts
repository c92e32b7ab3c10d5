import { computed, effect } from '@preact/signals';
import type { App } from '../feature.ts';
import { feltPrint } from './follow.ts';
import { paintLargeFace } from './large-faces.ts';
import { printSize } from './large-totals.ts';
import './forced-colours.css';
import './large-pages.css';
import './large-print.css';
import './large-table.css';
import './large-text.css';

/** Keeps the page, the cards and the totals in step with the setting and the browser's text size. */
export function applyLowVision({ store, stage, atlas }: App): void {
  const { classList } = document.documentElement;
  const isLarge = computed(() => store.settings.current.value.largePrint);
  const hasLargeText = computed(() => stage.screen.value.textScale > stage.screen.value.zoom * 1.05);
  isLarge.subscribe((isOn) => {
    classList.toggle('large-print', isOn);
    atlas.paintFacesWith(isOn ? paintLargeFace : null);
  });
  hasLargeText.subscribe((isOn) => {
    // This moves the age notice's cards.
    if (classList.toggle('large-text', isOn)) void stage.repaint();
  });
  effect(() => void (feltPrint.value = printSize(isLarge.value, stage.screen.value)));
}
