import { effect, type ReadonlySignal } from '@preact/signals';
import type { Player, SoundName } from './player.ts';

export type { SoundName };

const MOST_GESTURES_BETWEEN_TRIES = 20;

/** Sound is a nicety: whatever goes wrong with it, the game plays on in silence. */
export class Sounds {
  private readonly volume: ReadonlySignal<number>;
  private player: Player | null = null;
  private failures = 0;
  /** Before the sound is fetched: none at first, more after each failure, and no end of them while it is on its way. */
  private gesturesToWait = 0;

  /** `volume` is 0 whenever the game should be silent. */
  constructor(volume: ReadonlySignal<number>) {
    this.volume = volume;
    // A click is checked once it has done its work, which may have been to unmute.
    for (const type of ['click', 'keydown'])
      addEventListener(type, () => setTimeout(() => this.onGesture()), true);
    effect(() => {
      const isAudible = volume.value > 0;
      this.player?.setAudible(isAudible);
    });
  }

  play(name: SoundName): void {
    const volume = this.volume.peek();
    try {
      // The ear hears level on a curve, so the slider is squared.
      if (volume > 0) this.player?.play(name, volume ** 2);
    } catch {
      // The next one may play.
    }
  }

  private onGesture(): void {
    // Keys such as Shift and Escape are no gesture to the browser, and would bring an autoplay warning.
    if (this.volume.peek() === 0 || navigator.userActivation?.hasBeenActive === false) return;
    if (this.player) this.player.onGesture();
    else if (this.gesturesToWait-- === 0) void this.load();
  }

  private async load(): Promise<void> {
    this.gesturesToWait = Infinity;
    try {
      const { loadPlayer } = await import('./player.ts');
      this.player = await loadPlayer();
      this.player.setAudible(this.volume.peek() > 0);
    } catch {
      this.gesturesToWait = Math.min((this.failures++) ** 2, MOST_GESTURES_BETWEEN_TRIES);
    }
  }
}
