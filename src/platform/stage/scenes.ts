import type { Signal } from '@preact/signals';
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

/** Gives the way to show a scene, which takes the place of the `current` one. */
export function sceneChanger(
  stage: Stage,
  current: Signal<Scene | null>,
  reducedMotion: () => boolean,
): (next: Scene) => void {
  let finishFade = (): void => {};
  return (next) => {
    const previous = current.value;
    if (next === previous) return;
    finishFade();
    previous?.leave?.();
    stage.root.addChild(next.container);
    current.value = next;
    next.enter?.();

    const fade = newTimeline().fromTo(next.container, { alpha: 0 }, { alpha: 1, duration: 0.3 }, 0);
    if (previous) fade.to(previous.container, { alpha: 0, duration: 0.18 }, 0);
    finishFade = stage.motion.play(fade, 1, () => {
      next.container.alpha = 1;
      previous?.container.removeFromParent();
    });
    if (reducedMotion()) finishFade();
  };
}
