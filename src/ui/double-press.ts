/** A second press this soon was aimed before the first could be seen to do anything. */
export const DOUBLE_PRESS_MS = 500;
/** The same, after a press that worked no control and at most ended an animation. */
const AFTER_SKIP_MS = 350;
/** Once a press has been ignored, more at this pace are no more deliberate, wherever they fall. */
const BURST_MS = 300;
const SAME_SPOT_PX = 40;

const CONTROLS = 'button, a, label, summary, input, textarea';

export const controlAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;

interface Tap {
  x: number;
  y: number;
  time: number;
  control: Element | null;
  outcome: 'nothing' | 'clicked' | 'ignored';
}

function guardTaps(): void {
  let [before, tap]: (Tap | undefined)[] = [];
  const judge = (): void => {
    if (!before || !tap) return;
    const gap = tap.time - before.time;
    const isRepeat =
      Math.hypot(tap.x - before.x, tap.y - before.y) < SAME_SPOT_PX &&
      gap < (before.outcome === 'clicked' ? DOUBLE_PRESS_MS : AFTER_SKIP_MS);
    const isUncovered = (): boolean =>
      controlAt(document.elementFromPoint(before!.x, before!.y)) !== before!.control;
    if (before.outcome === 'ignored' ? gap < BURST_MS : isRepeat && isUncovered()) tap.outcome = 'ignored';
  };
  window.addEventListener(
    'pointerdown',
    ({ clientX: x, clientY: y, timeStamp: time, target }) => {
      [before, tap] = [tap, { x, y, time, control: controlAt(target), outcome: 'nothing' }];
      judge();
    },
    true,
  );
  // This is what moves the focus and drags a slider.
  window.addEventListener('mousedown', (event) => tap?.outcome === 'ignored' && event.preventDefault(), true);
  window.addEventListener(
    'click',
    (event) => {
      // A key or a screen reader clicks with no pointer, and a label passes its click on to its field.
      if (event.detail === 0 || !tap || tap.outcome === 'clicked') return;
      // A finger can come down on one thing and lift from another.
      judge();
      if (tap.outcome !== 'ignored') return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
  window.addEventListener('click', ({ detail, timeStamp }) => {
    if (detail > 0 && tap?.control) Object.assign(tap, { outcome: 'clicked', time: timeStamp });
  });
}

const KEY_KINDS: Partial<Record<string, string>> = { Enter: 'press', ' ': 'press', Escape: 'leave' };

function guardKeys(): void {
  let last:
    | { kind: string | undefined; time: number; target: EventTarget | null; isIgnored: boolean }
    | undefined;
  let isSpaceIgnored = false;
  window.addEventListener(
    'keydown',
    (event) => {
      const { key, repeat, timeStamp: time, target } = event;
      const kind = target instanceof HTMLTextAreaElement && key !== 'Escape' ? undefined : KEY_KINDS[key];
      const gap = last && kind === last.kind ? time - last.time : Infinity;
      const isSecondHalf = last?.isIgnored
        ? gap < BURST_MS
        : gap < DOUBLE_PRESS_MS && target !== last?.target;
      // A held Space may scroll a dialog's text, but no held key presses or leaves anything again.
      const isHeld = repeat && (key !== ' ' || controlAt(target) !== null);
      last = { kind, time, target, isIgnored: kind !== undefined && (isSecondHalf || isHeld) };
      if (last.isIgnored) event.preventDefault();
      if (!repeat && key === ' ') isSpaceIgnored = last.isIgnored;
    },
    true,
  );
  // Some browsers click a focused button when Space comes up, even if its going down was cancelled.
  window.addEventListener(
    'keyup',
    (event) => event.key === ' ' && isSpaceIgnored && event.preventDefault(),
    true,
  );
}

/**
 * Keeps the second half of a double press off whatever the first half uncovered, in every scene and dialog.
 * A tap loses its click. A key has its default prevented, which the game's own key handlers respect.
 */
export function guardAgainstDoublePresses(): void {
  guardTaps();
  guardKeys();
}
