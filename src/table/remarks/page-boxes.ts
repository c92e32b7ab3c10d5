import type { ReadonlySignal } from '@preact/signals';
import { type Box, scaled } from '../../platform/stage/geometry.ts';

/** All that the page lays over the felt. */
export const IN_THE_WAY =
  '.plate, .companion > *, .portrait, .count, .message, .odds, .felt-card, .controls *, button:not(.felt-target), a';

/** Where the elements beside `own` lie on the stage. */
export const boxesOn = (own: HTMLElement, selector: string, zoom: number): Box[] =>
  [...own.parentElement!.querySelectorAll(selector)]
    .filter((element) => !own.contains(element))
    .map((element) => element.getBoundingClientRect())
    .filter(({ width }) => width > 1)
    .map((box) => scaled(box, 1 / zoom));

/** Calls `keepClear` now, and whenever something may have moved. Returns the way to stop. */
export function followPage(
  own: HTMLElement,
  layout: ReadonlySignal<unknown>,
  keepClear: () => void,
): () => void {
  // Whatever changes on the felt changes the page, and some of it then grows into its place.
  const [page, changes] = [own.parentElement!, new MutationObserver(keepClear)];
  changes.observe(page, { subtree: true, childList: true, characterData: true });
  page.addEventListener('animationend', keepClear);
  const stop = layout.subscribe(keepClear);
  return () => {
    changes.disconnect();
    page.removeEventListener('animationend', keepClear);
    stop();
  };
}
