import { signal } from '@preact/signals';

/** Another key this soon was brushed along with the first. */
const BOUNCE_MS = 200;
/** Nobody sees a change and aims at it sooner. */
const REACTION_MS = 350;
/** Presses on one spot this close together are one gesture. */
export const DOUBLE_PRESS_MS = 500;
/** Long enough to see that the turn is someone else's, and to take one's hand away. */
export const HAND_OVER_MS = 800;
/** Whoever presses nothing for this long has stopped to look. */
export const PAUSE_MS = 1500;
export const SAME_SPOT_PX = 40;

const CONTROLS = 'button, a, label, summary, input, textarea';
const MODIFIERS = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;

export const controlAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;

export const isModifier = (key: string): boolean => MODIFIERS.test(key);

interface Spot {
  x: number;
  y: number;
}

interface Press {
  /** Where a tap fell, or the name of a key. */
  at: Spot | string;
  time: number;
  target: EventTarget | null;
  /** `stray` fell on what the press before it uncovered. `early` came before the table was ready for it. `dragged` was no tap. */
  outcome: 'none' | 'clicked' | 'stray' | 'early' | 'dragged';
}

const isKey = (at: Press['at']): at is string => typeof at === 'string';
const isIgnored = ({ outcome }: Press): boolean => outcome !== 'none' && outcome !== 'clicked';

class Countdown {
  readonly isRunning = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  start(ms: number): void {
    this.isRunning.value = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.isRunning.value = false), ms);
  }
}

/**
 * Tells a deliberate press from the second half of a double one, or from drumming. Each ignored press starts the wait
 * again, so no amount of drumming gets through. Its only clocks are the events' times and `setTimeout`.
 */
export class PressGuard {
  private readonly settling = new Countdown();
  private readonly holding = new Countdown();
  private readonly handingOver = new Countdown();
  /** The turn has passed, and any press may still be the last person's. */
  readonly isHandingOver = this.handingOver.isRunning;
  /** The table has just changed, so a move may be ignored. */
  readonly isSettling = this.settling.isRunning;
  /** Something that can't be undone has appeared, and the player has not paused since. */
  readonly isHolding = this.holding.isRunning;
  latest: Press = { at: '', time: -Infinity, target: null, outcome: 'none' };
  private before = this.latest;

  note(at: Press['at'], time: number, target: EventTarget | null = null): void {
    [this.before, this.latest] = [this.latest, { at, time, target, outcome: 'none' }];
    if (this.isHolding.peek()) this.hold();
    if (this.isHandingOver.peek() && at !== 'tab') this.handOver();
  }

  /** Call when the table comes to rest on another person's turn. */
  handOver(): void {
    this.handingOver.start(HAND_OVER_MS);
  }

  /** Call when the table changes under the player's hand. The wait runs during the animation. */
  settle(ms = REACTION_MS): void {
    this.settling.start(ms);
  }

  /** Call when something that can't be undone appears. */
  hold(): void {
    this.holding.start(PAUSE_MS);
  }

  /** Call when it appears by itself, since a press may be on its way to what was there before. */
  holdBriefly(): void {
    if (!this.isHolding.peek()) this.holding.start(REACTION_MS);
    this.settle();
  }

  /** The latest press does nothing. */
  ignore(): void {
    if (this.latest.outcome !== 'stray') this.latest.outcome = 'early';
    this.settle(this.drummingMs);
  }

  // The rest are questions about the latest press.

  get isIgnored(): boolean {
    return isIgnored(this.latest);
  }

  get isDouble(): boolean {
    return this.isSameAgain && this.gap < DOUBLE_PRESS_MS;
  }

  /** It falls where a skip did, and the player has neither paused nor aimed at anything since. */
  get isStillSkipping(): boolean {
    const { outcome } = this.before;
    return this.isHolding.peek() && this.isSameAgain && outcome !== 'clicked' && outcome !== 'dragged';
  }

  /** `hasChanged` says whether the press before it, made again, would now reach something else. */
  isStray(hasChanged: (before: Press) => boolean): boolean {
    const { before, latest, gap, isSameAgain } = this;
    if (before.outcome === 'stray')
      return gap < (isSameAgain ? this.drummingMs : isKey(latest.at) ? 0 : REACTION_MS);
    // A tap that worked no control at most ended an animation, and the chips that it brought may be wanted at once.
    const wait = isKey(latest.at) || before.outcome === 'clicked' ? DOUBLE_PRESS_MS : REACTION_MS;
    return isSameAgain && gap < wait && hasChanged(before);
  }

  get isTooSoonToMove(): boolean {
    const wait = !isKey(this.latest.at) ? REACTION_MS : isKey(this.before.at) ? BOUNCE_MS : 0;
    return this.isSettling.peek() && (this.isSameAgain || this.gap < wait);
  }

  /** Only a press that was aimed afresh, at a new spot or by Tab, need not wait for the pause. */
  get isTooSoonToCommit(): boolean {
    const { before, latest } = this;
    const isAimed = isKey(latest.at) ? before.at === 'tab' : !this.isSameAgain && !isIgnored(before);
    return this.isTooSoonToMove || (this.isHolding.peek() && !isAimed);
  }

  private get gap(): number {
    return this.latest.time - this.before.time;
  }

  private get isSameAgain(): boolean {
    const [a, b] = [this.before.at, this.latest.at];
    return isKey(a) || isKey(b) ? a === b : Math.hypot(a.x - b.x, a.y - b.y) < SAME_SPOT_PX;
  }

  private get drummingMs(): number {
    return isKey(this.latest.at) ? REACTION_MS : DOUBLE_PRESS_MS;
  }
}

export const guard = new PressGuard();

function guardTaps(): void {
  let tap: Press | undefined;
  const hasChanged = ({ at, target }: Press): boolean =>
    !isKey(at) && controlAt(document.elementFromPoint(at.x, at.y)) !== target;
  const judge = (): void => {
    if (tap === guard.latest && guard.isStray(hasChanged)) tap.outcome = 'stray';
  };
  const onPointerDown = ({ clientX: x, clientY: y, timeStamp, target }: PointerEvent): void => {
    guard.note({ x, y }, timeStamp, controlAt(target));
    tap = guard.latest;
    judge();
  };
  const onClick = (event: MouseEvent): void => {
    // A key or a screen reader clicks with no pointer, and a label passes its click on to its field.
    if (event.detail === 0 || !tap || tap.outcome === 'clicked') return;
    // A finger can come down on one thing and lift from another.
    judge();
    if (!isIgnored(tap)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('pointerdown', onPointerDown, true);
  // This is what moves the focus and drags a slider.
  addEventListener('mousedown', (event) => tap?.outcome === 'stray' && event.preventDefault(), true);
  addEventListener('click', onClick, true);
  addEventListener('click', ({ detail, timeStamp }: MouseEvent) => {
    if (detail > 0 && tap?.target) Object.assign(tap, { outcome: 'clicked', time: timeStamp });
  });
}

function guardKeys(): void {
  let space: Press | undefined;
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, repeat, timeStamp, target } = event;
    if (isModifier(key)) return;
    const name = key === ' ' ? 'enter' : key.toLowerCase();
    guard.note(name, timeStamp, target);
    if (key === ' ' && !repeat) space = guard.latest;
    if (name !== 'escape' && (name !== 'enter' || target instanceof HTMLTextAreaElement)) return;
    // A held Space may scroll a dialog's text, but no held key presses or leaves anything again.
    const isHeld = repeat && (key !== ' ' || controlAt(target) !== null);
    if (!isHeld && !guard.isStray((before) => before.target !== target)) return;
    guard.latest.outcome = 'stray';
    event.preventDefault();
  };
  // Some browsers click a focused button when Space comes up, even if its going down was cancelled.
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key === ' ' && space && isIgnored(space)) event.preventDefault();
  };
  addEventListener('keydown', onKeyDown, true);
  addEventListener('keyup', onKeyUp, true);
}

/**
 * Shows the guard every press, in every scene and dialog. An ignored tap loses its click. A stray key has its default
 * prevented, which the game's own key handlers respect.
 */
export function guardAgainstDoublePresses(): void {
  guardTaps();
  guardKeys();
}
