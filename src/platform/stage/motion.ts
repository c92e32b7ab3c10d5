import { gsap } from 'gsap/gsap-core';

export type Timeline = ReturnType<typeof gsap.timeline>;

export const newTimeline = (): Timeline => gsap.timeline({ paused: true, defaults: { lazy: false } });

export interface Playing {
  /** The time in it to start at. */
  from?: number;
  /** It waits at its start until this is true. */
  isReady?: () => boolean;
  /** Called before each frame, to add whatever is needed by then. */
  prepare?: (time: number) => void;
  /** `whenStill` does not wait for it. */
  letsWorkGoOn?: boolean;
}

interface Running extends Playing {
  timeline: Timeline;
  speed: number;
  startedAt: number;
  onEnd: () => void;
}

/** Reports a failure as an uncaught error would be, without stopping the caller. Returns whether `work` succeeded. */
function attempt(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    reportError(error);
    return false;
  }
}

const FRAME_MS = 17;

const startFor = ({ from = 0 }: Playing, speed: number): number => performance.now() - (from / speed) * 1000;

/** When it next has something to do, by the page's clock. In the middle of a tween, that is in the past. */
function nextDue({ timeline, speed, startedAt }: Running): number {
  const children: Timeline[] = timeline.getChildren(false);
  const toCome = children.filter((child) => child.endTime() > timeline.time());
  const time = Math.min(timeline.duration(), ...toCome.map((child) => child.startTime()));
  return startedAt + (time / speed) * 1000;
}

/**
 * Plays GSAP timelines from one frame loop, which runs only while there is something to draw. They keep to the clock,
 * so a slow device shows fewer frames and the player waits no longer.
 */
export class Motion {
  private readonly running = new Set<Running>();
  private readonly draw: () => void;
  private frame = 0;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private waiting: (() => void)[] = [];

  constructor(draw: () => void) {
    this.draw = draw;
    // A hidden tab gets no frames, so what is playing would hang half done.
    document.addEventListener('visibilitychange', () =>
      document.hidden ? this.finishAll() : this.requestFrame(),
    );
  }

  /** `onEnd` runs once, and must put everything in its final place. Returns the way to end early. */
  play(timeline: Timeline, speed: number, onEnd: () => void, playing: Playing = {}): () => void {
    const entry = { ...playing, timeline, speed, startedAt: startFor(playing, speed), onEnd };
    this.running.add(entry);
    // Making a tween wakes GSAP's own loop, which has nothing to do here.
    gsap.ticker.sleep();
    this.requestFrame();
    if (document.hidden) queueMicrotask(() => this.end(entry));
    return () => this.end(entry);
  }

  finishAll(): void {
    for (const entry of this.running) this.end(entry);
  }

  requestFrame(): void {
    clearTimeout(this.pause);
    if (this.frame === 0) this.frame = requestAnimationFrame(() => this.tick());
  }

  whenStill(): Promise<void> {
    return this.isStill ? Promise.resolve() : new Promise((resolve) => this.waiting.push(resolve));
  }

  private get isStill(): boolean {
    return [...this.running].every(({ letsWorkGoOn }) => letsWorkGoOn);
  }

  private tick(): void {
    const now = performance.now();
    for (const entry of this.running) this.advance(entry, now);
    gsap.ticker.sleep();
    this.frame = 0;
    // Drawing that fails would most likely fail again on every frame of the animation.
    if (!attempt(this.draw)) for (const entry of this.running) this.abandon(entry);
    if (this.running.size === 0) return;
    // Pauses need no frames, and with reduced motion a round is little else.
    const wait = Math.min(...[...this.running].map(nextDue)) - performance.now() - FRAME_MS;
    if (wait > 0) this.pause = setTimeout(() => this.requestFrame(), wait);
    else this.requestFrame();
  }

  private advance(entry: Running, now: number): void {
    const { timeline, speed, startedAt, isReady, prepare } = entry;
    if (isReady?.() === false) return void (entry.startedAt = startFor(entry, speed));
    // One that a callback started during this frame is younger than `now`.
    const time = (Math.max(0, now - startedAt) / 1000) * speed;
    const render = (): void => {
      prepare?.(time);
      // Setting `time` would wake GSAP's own loop on every frame.
      timeline.render(time);
    };
    if (!attempt(render)) this.abandon(entry);
    else if (time >= timeline.duration()) this.end(entry);
  }

  /** Goes to the end without the callbacks on the way. */
  private abandon(entry: Running): void {
    attempt(() => entry.timeline.render(entry.timeline.duration(), true));
    this.end(entry);
  }

  private end(entry: Running): void {
    if (!this.running.delete(entry)) return;
    entry.timeline.kill();
    attempt(entry.onEnd);
    this.requestFrame();
    if (this.isStill) for (const resume of this.waiting.splice(0)) resume();
  }
}
