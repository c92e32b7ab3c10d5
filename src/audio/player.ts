import { Sound, sound } from '@pixi/sound';
import takes from '../../assets/sound/sprite.json';
import spriteUrl from '../../assets/sound/sprite.mp3';

export type SoundName = keyof typeof takes;

/** Chimes are tuned, so their pitch stays put. */
const UNPITCHED = new Set<SoundName>(['chip', 'stack', 'land', 'slide', 'flip', 'sweep', 'shuffle']);

export interface Player {
  play(name: SoundName, volume: number): void;
  /** Also what brings iOS back after an app switch, when done from a gesture. */
  setAwake(awake: boolean): void;
}

/** Importing this module makes an `AudioContext`, so import it only after a gesture. */
export async function loadPlayer(): Promise<Player> {
  // Otherwise a click on the embedding page would suspend the sound.
  sound.disableAutoPause = true;
  const context = sound.context.audioContext;
  const source = await context.decodeAudioData(await (await fetch(spriteUrl)).arrayBuffer());
  const sprite = await new Promise<Sound>((resolve, reject) => {
    Sound.from({
      source,
      preload: true,
      loaded: (error, loaded) => (loaded ? resolve(loaded) : reject(error)),
    });
  });
  const vary = (spread: number): number => 1 + (Math.random() - 0.5) * spread;

  return {
    play(name, volume) {
      const take = takes[name][Math.floor(Math.random() * takes[name].length)]!;
      const varies = UNPITCHED.has(name);
      void sprite.play({
        ...take,
        speed: varies ? vary(0.1) : 1,
        volume: volume * (varies ? vary(0.24) * 0.89 : 1),
      });
    },
    setAwake(awake) {
      if (!awake) sprite.stop();
      (awake ? context.resume() : context.suspend()).catch(() => {});
    },
  };
}
