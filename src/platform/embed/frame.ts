export const isEmbedded = (): boolean => window.parent !== window;

/** In a frame, the focus is the host's until the player turns to the game. Taking it would also scroll the host. */
export const mayTakeFocus = (): boolean => !isEmbedded() || document.hasFocus();

export function takeFocus(element: HTMLElement): void {
  if (mayTakeFocus()) element.focus({ preventScroll: true });
}
