export const SAMPLE_RATE = 44_100;

export type Signal = Float32Array;
/** A level for each time in seconds. */
export type Envelope = (time: number) => number;
/** A number between two bounds. */
export type Random = (low: number, high: number) => number;

export const toSamples = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

/** A linear congruential generator: plenty for noise, and the same on every machine. */
export function seededRandom(seed: string): Random {
  let state = Buffer.from(seed).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return (low, high) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
}

export const generate = (seconds: number, valueAt: (time: number) => number): Signal =>
  Float32Array.from({ length: toSamples(seconds) }, (_, index) => valueAt(index / SAMPLE_RATE));

export const shaped = (signal: Signal, envelope: Envelope): Signal =>
  signal.map((value, index) => value * envelope(index / SAMPLE_RATE));

/** Rises for `attack` seconds, then loses 20 dB every `decay` seconds. */
export function struck(attack: number, decay: number): Envelope {
  return (time) =>
    time < attack ? Math.sin((Math.PI / 2) * (time / attack)) ** 2 : 10 ** (-(time - attack) / decay);
}

/** Rises smoothly until `crest`, and is silent again at `end`. */
export function swell(crest: number, end: number): Envelope {
  return (time) => {
    const phase = time < crest ? time / crest : Math.max(0, (end - time) / (end - crest));
    return Math.sin((Math.PI / 2) * phase) ** 1.5;
  };
}

/** A struck sine, kept until it is 60 dB down. */
export function dampedTone(hertz: number, attack: number, decay: number): Signal {
  const sine = generate(attack + 3 * decay, (time) => Math.sin(2 * Math.PI * hertz * time));
  return shaped(sine, struck(attack, decay));
}

/** A sine that slides from one pitch towards another, and is two thirds of the way there after `lag` seconds. */
export const glide = (seconds: number, from: number, to: number, lag: number): Signal =>
  generate(seconds, (time) =>
    Math.sin(2 * Math.PI * (to * time + (from - to) * lag * (1 - Math.exp(-time / lag)))),
  );

export interface Layer {
  signal: Signal;
  at?: number;
  gain?: number;
}

export function mix(seconds: number, layers: readonly Layer[]): Signal {
  const sum = new Float32Array(toSamples(seconds));
  for (const { signal, at = 0, gain = 1 } of layers) {
    const offset = toSamples(at);
    const count = Math.min(signal.length, sum.length - offset);
    for (let index = 0; index < count; index++) sum[offset + index]! += gain * signal[index]!;
  }
  return sum;
}

export const peakOf = (signal: Signal): number =>
  signal.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);

export function withPeak(signal: Signal, peak: number): Signal {
  const gain = peak / peakOf(signal);
  return signal.map((value) => value * gain);
}

/** Fades the last fifth, so that no take ends on a click. */
export function fadedOut(signal: Signal): Signal {
  const seconds = signal.length / SAMPLE_RATE;
  return shaped(signal, (time) => Math.min(1, (5 * (seconds - time)) / seconds));
}
