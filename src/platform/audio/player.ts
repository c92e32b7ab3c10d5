import { Sound, sound } from '@pixi/sound';
import crownUrl from '../../../assets/sound/crown.mp3';
import momentTakes from '../../../assets/sound/moments.json';
import momentsUrl from '../../../assets/sound/moments.mp3';
import spriteTakes from '../../../assets/sound/sprite.json';
import spriteUrl from '../../../assets/sound/sprite.mp3';
import { ContextState } from './context-state.ts';

export type SoundName = keyof typeof spriteTakes | keyof typeof momentTakes | 'crown';

/** Chimes are tuned, so their pitch stays put. */
const UNPITCHED = new Set<SoundName>([
  'chip',
  'stack',
  'cut',
  'push',
  'pour',
  'land',
  'slide',
  'flip',
  'sweep',
  'shuffle',
]);

/** Gives up a download that hangs, so that it can be tried again. */
const DOWNLOAD_MS = 30_000;

export interface Player {
  play(name: SoundName, volume: number): void;
  setAudible(isAudible: boolean): void;
  /** Browsers let sound start again only from a tap or a key. */
  onGesture(): void;
}

interface Take {
  file: Sound;
  start?: number;
  end?: number;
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
  const files: Sound[] = [];
  /** Each sound's takes, from the one heard longest ago. */
  const takes: Record<string, Take[]> = {};
  async function add(url: string, times: Record<string, Omit<Take, 'file'>[]>): Promise<void> {
    const file = await fetchSound(url);
    files.push(file);
    for (const [name, each] of Object.entries(times))
      (takes[name] ??= []).push(...each.map((take) => ({ ...take, file })));
  }
  await add(spriteUrl, spriteTakes);
  // The first round can do without these, so the other sounds don't wait for them.
  void Promise.allSettled([add(momentsUrl, momentTakes), add(crownUrl, { crown: [{}] })]);
  const state = new ContextState(context);
  document.addEventListener('visibilitychange', () => document.hidden || state.restart());
  const vary = (spread: number): number => 1 + (Math.random() - 0.5) * spread;

  return {
    play(name, volume) {
      const queue = takes[name];
      // Sounds would pile up through a phone call, and all play at its end.
      if (context.state === 'interrupted' || !queue) return;
      // Any take but the last one heard.
      queue.push(...queue.splice(Math.floor(Math.random() * (queue.length - 1)), 1));
      const { file, ...take } = queue.at(-1)!;
      const varies = UNPITCHED.has(name);
      void file.play({
        ...take,
        speed: varies ? vary(0.1) : 1,
        volume: volume * (varies ? vary(0.24) * 0.89 : 1),
      });
    },
    setAudible(isAudible) {
      if (!isAudible) for (const file of files) file.stop();
      state.setRunning(isAudible);
    },
    onGesture: () => state.onGesture(),
  };
}
