import { flip, land, shuffle, slide, sweep } from './cards.ts';
import {
  goodWin,
  blackjack,
  bust,
  lose,
  milestone,
  refuse,
  defeat,
  victory,
  tie,
  twentyOne,
  win,
} from './chimes.ts';
import { chip, cut, pour, push, stack } from './chips.ts';
import { draw, hugeWin, othersBlackjack, otherWin, reached, trophy } from './moments.ts';
import {
  fadedOut,
  type Layer,
  mix,
  type Random,
  SAMPLE_RATE,
  seededRandom,
  type Signal,
  withPeak,
} from './signal.ts';

interface Sound {
  make: (random: Random, take: number) => Signal;
  takes: number;
  /** Under a third of full scale, so that any three can play at once. */
  peak: number;
}

const SOUNDS: Record<string, Sound> = {
  chip: { make: chip, takes: 4, peak: 0.28 },
  stack: { make: stack, takes: 3, peak: 0.28 },
  land: { make: land, takes: 4, peak: 0.3 },
  slide: { make: slide, takes: 3, peak: 0.11 },
  flip: { make: flip, takes: 3, peak: 0.24 },
  sweep: { make: sweep, takes: 1, peak: 0.15 },
  shuffle: { make: shuffle, takes: 1, peak: 0.25 },
  win: { make: win, takes: 1, peak: 0.2 },
  blackjack: { make: blackjack, takes: 1, peak: 0.27 },
  tie: { make: tie, takes: 1, peak: 0.12 },
  lose: { make: lose, takes: 1, peak: 0.12 },
  victory: { make: victory, takes: 1, peak: 0.31 },
  defeat: { make: defeat, takes: 1, peak: 0.18 },
  refuse: { make: refuse, takes: 1, peak: 0.18 },
  twentyOne: { make: twentyOne, takes: 1, peak: 0.14 },
  bust: { make: bust, takes: 1, peak: 0.14 },
  goodWin: { make: goodWin, takes: 1, peak: 0.28 },
  milestone: { make: milestone, takes: 1, peak: 0.2 },
};

/** The game can do without these for a moment. Where a name is in both, the takes are pooled. */
const MOMENTS: Record<string, Sound> = {
  cut: { make: cut, takes: 3, peak: 0.26 },
  push: { make: push, takes: 3, peak: 0.22 },
  pour: { make: pour, takes: 1, peak: 0.26 },
  win: { make: (_, take) => otherWin(take), takes: 2, peak: 0.2 },
  hugeWin: { make: hugeWin, takes: 1, peak: 0.32 },
  othersBlackjack: { make: othersBlackjack, takes: 1, peak: 0.13 },
  draw1: { make: () => draw(1), takes: 1, peak: 0.12 },
  draw2: { make: () => draw(2), takes: 1, peak: 0.16 },
  draw3: { make: () => draw(3), takes: 1, peak: 0.21 },
  reached1500: { make: () => reached(1), takes: 1, peak: 0.22 },
  reached2000: { make: () => reached(2), takes: 1, peak: 0.25 },
  reached2500: { make: () => reached(3), takes: 1, peak: 0.28 },
  trophy: { make: trophy, takes: 1, peak: 0.12 },
};

/** By the names of their files. */
export const SPRITES = { sprite: SOUNDS, moments: MOMENTS };

const GAP_SECONDS = 0.06;
/** LAME delays the sound by 576 samples and a decoder by 529 more, and the file has no header to say so. */
const CODEC_DELAY_SECONDS = (576 + 529) / SAMPLE_RATE;
/** Takes open this much early, so that a decoder that drops its own 529 samples keeps the attack. */
const LEAD_SECONDS = 529 / SAMPLE_RATE;

export interface Sprite {
  signal: Signal;
  /** Where each take lies in the decoded MP3. */
  times: Record<string, { start: number; end: number }[]>;
}

const decodedTime = (seconds: number): number => Number((seconds + CODEC_DELAY_SECONDS).toFixed(4));

export function composeSprite(sounds: Record<string, Sound>): Sprite {
  const layers: Layer[] = [];
  const times: Sprite['times'] = {};
  let at = GAP_SECONDS;
  for (const [name, { make, takes, peak }] of Object.entries(sounds)) {
    times[name] = [];
    for (let take = 0; take < takes; take++) {
      const signal = withPeak(fadedOut(make(seededRandom(`${take} ${name}`), take)), peak);
      const end = at + signal.length / SAMPLE_RATE;
      layers.push({ signal, at });
      times[name].push({ start: decodedTime(at - LEAD_SECONDS), end: decodedTime(end) });
      at = end + GAP_SECONDS;
    }
  }
  return { signal: mix(at, layers), times };
}
