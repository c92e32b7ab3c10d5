import { effect, type ReadonlySignal } from '@preact/signals';
import type { Player, SoundName } from './player.ts';

export type { SoundName };

/** Sound is a nicety: whatever goes wrong with it, the game plays on in silence. */
export class Sounds {
  private readonly volume: ReadonlySignal<number>;
  private player: Player | null = null;
  private requested = false;

  /** `volume` is 0 whenever the game should be silent. */
  constructor(volume: ReadonlySignal<number>) {
    this.volume = volume;
    // A click is checked once it has done its work, which may have been to unmute.
    for (const type of ['click', 'keydown'])
      addEventListener(type, () => setTimeout(() => this.unlock()), true);
    effect(() => {
      const isAudible = volume.value > 0;
      this.player?.setAwake(isAudible);
    });
  }

  play(name: SoundName): void {
    const volume = this.volume.peek();
    try {
      // The ear hears level on a curve, so the slider is squared.
      if (volume > 0) this.player?.play(name, volume ** 2);
    } catch {
      this.player = null;
    }
  }

  private unlock(): void {
    // Keys such as Shift and Escape are no gesture to the browser, and would bring an autoplay warning.
    if (this.volume.peek() === 0 || navigator.userActivation?.hasBeenActive === false) return;
    this.player?.setAwake(true);
    if (this.requested) return;
    this.requested = true;
    import('./player.ts')
      .then(({ loadPlayer }) => loadPlayer())
      .then((player) => (this.player = player))
      .catch(() => {});
  }
}
