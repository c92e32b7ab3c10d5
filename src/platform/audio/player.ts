import { Sound, sound } from '@pixi/sound';
import crownUrl from '../../../assets/sound/crown.mp3';
import takes from '../../../assets/sound/sprite.json';
import spriteUrl from '../../../assets/sound/sprite.mp3';
import { ContextState } from './context-state.ts';

export type SoundName = keyof typeof takes | 'crown';

/** Chimes are tuned, so their pitch stays put. */
const UNPITCHED = new Set<SoundName>(['chip', 'stack', 'land', 'slide', 'flip', 'sweep', 'shuffle']);

/** Gives up a download that hangs, so that it can be tried again. */
const DOWNLOAD_MS = 30_000;

export interface Player {
  play(name: SoundName, volume: number): void;
  setAudible(isAudible: boolean): void;
  /** Browsers let sound start again only from a tap or a key. */
  onGesture(): void;
}

async function fetchSound(url: string): Promise<Sound> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
  const source = await sound.context.audioContext.decodeAudioData(await response.arrayBuffer());
  return new Promise((resolve, reject) => {
    Sound.from({
      source,
      preload: true,
      loaded: (error, loaded) => (loaded ? resolve(loaded) : reject(error)),
    });
  });
}

/** Importing this module makes an `AudioContext`, so import it only after a gesture. */
export async function loadPlayer(): Promise<Player> {
  // Otherwise a click on the embedding page would suspend the sound.
  sound.disableAutoPause = true;
  const context = sound.context.audioContext;
  const sprite = await fetchSound(spriteUrl);
  // It is long and seldom heard, so the other sounds don't wait for it.
  let crown: Sound | undefined;
  fetchSound(crownUrl).then(
    (loaded) => (crown = loaded),
    () => {},
  );
  const state = new ContextState(context);
  document.addEventListener('visibilitychange', () => document.hidden || state.restart());
  const vary = (spread: number): number => 1 + (Math.random() - 0.5) * spread;

  return {
    play(name, volume) {
      // Sounds would pile up through a phone call, and all play at its end.
      if (context.state === 'interrupted') return;
      if (name === 'crown') return void crown?.play({ volume });
      const take = takes[name][Math.floor(Math.random() * takes[name].length)]!;
      const varies = UNPITCHED.has(name);
      void sprite.play({
        ...take,
        speed: varies ? vary(0.1) : 1,
        volume: volume * (varies ? vary(0.24) * 0.89 : 1),
      });
    },
    setAudible(isAudible) {
      if (!isAudible) for (const each of [sprite, crown]) each?.stop();
      state.setRunning(isAudible);
    },
    onGesture: () => state.onGesture(),
  };
}
