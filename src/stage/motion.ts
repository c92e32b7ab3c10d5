import { gsap } from 'gsap/gsap-core';

/** A slow frame delays the motion, so that it never jumps past what it should show. */
const LONGEST_FRAME_S = 0.15;

export type Timeline = ReturnType<typeof gsap.timeline>;

export const newTimeline = (): Timeline => gsap.timeline({ paused: true, defaults: { lazy: false } });

interface Running {
  timeline: Timeline;
  speed: number;
  onEnd: () => void;
}

/** Plays GSAP timelines from one frame loop, which runs only while there is something to draw. */
export class Motion {
  private readonly running = new Set<Running>();
  private readonly draw: () => void;
  private frame = 0;
  private lastFrameAt = 0;
  private waiting: (() => void)[] = [];

  constructor(draw: () => void) {
    this.draw = draw;
    // A hidden tab gets no frames, so what is playing would hang half done.
    document.addEventListener('visibilitychange', () =>
      document.hidden ? this.finishAll() : this.requestFrame(),
    );
  }

  /** `onEnd` runs once, and must put everything in its final place. Returns the way to end early. */
  play(timeline: Timeline, speed: number, onEnd: () => void): () => void {
    const entry = { timeline, speed, onEnd };
    if (this.running.size === 0) this.lastFrameAt = performance.now();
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
    if (this.frame === 0) this.frame = requestAnimationFrame(() => this.tick());
  }

  whenStill(): Promise<void> {
    return this.running.size === 0 ? Promise.resolve() : new Promise((resolve) => this.waiting.push(resolve));
  }

  private tick(): void {
    const now = performance.now();
    const elapsed = Math.min((now - this.lastFrameAt) / 1000, LONGEST_FRAME_S);
    this.lastFrameAt = now;
    for (const entry of this.running) {
      const { timeline, speed } = entry;
      const time = timeline.time() + elapsed * speed;
      // Setting `time` would wake GSAP's own loop on every frame.
      timeline.render(time);
      if (time >= timeline.duration()) this.end(entry);
    }
    gsap.ticker.sleep();
    this.frame = 0;
    this.draw();
    if (this.running.size > 0) this.requestFrame();
  }

  private end(entry: Running): void {
    if (!this.running.delete(entry)) return;
    entry.timeline.kill();
    entry.onEnd();
    this.requestFrame();
    if (this.running.size === 0) for (const resume of this.waiting.splice(0)) resume();
  }
}
