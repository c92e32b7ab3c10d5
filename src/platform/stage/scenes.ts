import { signal } from '@preact/signals';
import { Container } from 'pixi.js';
import type { ComponentChild } from 'preact';
import { newTimeline } from './motion.ts';
import type { Stage } from './stage.ts';

export interface Scene {
  readonly container: Container;
  readonly html: ComponentChild;
  enter?(): void;
  leave?(): void;
}

/** A scene of words and figures alone, on the bare felt. */
export const htmlScene = (html: ComponentChild): Scene => ({ container: new Container(), html });

/** Shows one scene at a time. */
export class Scenes {
  readonly current = signal<Scene | null>(null);
  private readonly stage: Stage;
  private readonly reducedMotion: () => boolean;
  private finishFade = (): void => {};

  constructor(stage: Stage, reducedMotion: () => boolean) {
    this.stage = stage;
    this.reducedMotion = reducedMotion;
  }

  show(next: Scene): void {
    const previous = this.current.value;
    if (next === previous) return;
    this.finishFade();
    previous?.leave?.();
    this.stage.root.addChild(next.container);
    this.current.value = next;
    next.enter?.();

    const fade = newTimeline().fromTo(next.container, { alpha: 0 }, { alpha: 1, duration: 0.3 }, 0);
    if (previous) fade.to(previous.container, { alpha: 0, duration: 0.18 }, 0);
    this.finishFade = this.stage.motion.play(fade, 1, () => {
      next.container.alpha = 1;
      previous?.container.removeFromParent();
    });
    if (this.reducedMotion()) this.finishFade();
  }
}
