import type { Input } from './input-guard.ts';
import { belongsToBrowser, type Shortcut, shortcutFor } from './keys.ts';
import type { Table } from './table.ts';

const SCROLLING_KEYS = /^(Arrow.+|Page.+|Home|End| )$/;
const NOT_A_PRESS = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;

const inDialog = (): boolean => document.querySelector('dialog[open]') !== null;
const controlAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest('button, a') : null;
const isInDock = (target: EventTarget | null): boolean => Boolean(controlAt(target)?.closest('.dock'));

/** Stands between the player's taps and keys and the table's controls, for as long as `signal` lasts. */
export function listenForInput(table: Table, signal: AbortSignal): void {
  const { presenter, guard } = table;
  const options = { capture: true, signal };
  let ignoringTap = false;
  let ignoredSpace = false;
  /** The one key that may repeat: a + or - whose first press counted. */
  let adjusting: string | null = null;

  /** An input during an animation finishes it and does nothing else. */
  const isIgnored = (input: Input, time: number, isGuarded: boolean): boolean => {
    const isBurst = guard.isBurst(input, time);
    if (!presenter.moving.peek() && !(isGuarded && (isBurst || table.saving.peek()))) return false;
    presenter.finish();
    guard.noteIgnored();
    return true;
  };

  const onPointerDown = (event: PointerEvent): void => {
    ignoringTap =
      !inDialog() &&
      isIgnored({ x: event.clientX, y: event.clientY }, performance.now(), isInDock(event.target));
    if (!inDialog()) table.clicked = controlAt(event.target);
  };

  const onClick = (event: MouseEvent): void => {
    // A screen reader clicks with no pointer or key before it, and a long press can outlast a move.
    const isTooSoon =
      !inDialog() && (presenter.moving.peek() || (isInDock(event.target) && table.saving.peek()));
    if (isTooSoon) presenter.finish();
    if (isTooSoon || (ignoringTap && event.detail > 0)) {
      event.stopPropagation();
      event.preventDefault();
    }
  };

  const worksFocusedControl = (shortcut: Shortcut | null, target: EventTarget | null): boolean =>
    shortcut === 'proceed' && controlAt(target) !== null && controlAt(target) !== table.clicked;

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    if (inDialog() || belongsToBrowser(event) || NOT_A_PRESS.test(event.key)) return;
    if (event.key === 'Tab') table.clicked = null;
    const shortcut = shortcutFor(event, table.app.settings.values.peek().letterKeys);
    const isForControl = worksFocusedControl(shortcut, event.target);
    // Left alone, these would scroll a page that embeds the game.
    if (!isForControl && (shortcut || SCROLLING_KEYS.test(event.key))) event.preventDefault();
    if (event.repeat && event.key !== adjusting) return;

    const changesPlay = isForControl
      ? isInDock(event.target)
      : shortcut !== null && !['hint', 'chart', 'read', 'mute'].includes(shortcut);
    adjusting = null;
    if (isIgnored(shortcut ?? event.key, performance.now(), changesPlay)) {
      if (isForControl) event.preventDefault();
      ignoredSpace = event.key === ' ';
    } else if (shortcut && !isForControl) {
      if (shortcut === 'raise' || shortcut === 'lower') adjusting = event.key;
      table.useShortcut(shortcut);
    }
  };

  // Some browsers click a focused button when Space comes up, even if its going down was cancelled.
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key !== ' ' || inDialog()) return;
    if (ignoredSpace || !worksFocusedControl('proceed', event.target)) event.preventDefault();
    ignoredSpace = false;
  };

  document.addEventListener('pointerdown', onPointerDown, options);
  document.addEventListener('click', onClick, options);
  document.addEventListener('keydown', onKeyDown, options);
  document.addEventListener('keyup', onKeyUp, options);
  // The second tap on a dialog's button would land on the table beneath it.
  const onClickDone = ({ detail, target }: MouseEvent): void => {
    if (detail > 0 && !inDialog() && controlAt(target)?.closest('dialog')) guard.arm();
  };
  document.addEventListener('click', onClickDone, { signal });
}
