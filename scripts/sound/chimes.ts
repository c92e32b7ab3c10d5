import { sum } from '../../src/core/sum.ts';
import {
  dampedTone,
  generate,
  glide,
  type Layer,
  mix,
  SAMPLE_RATE,
  shaped,
  type Signal,
  struck,
  swell,
} from './signal.ts';

/** Every chime keeps to these notes of C major, so that any two can overlap. */
const HERTZ = {
  C3: 130.81,
  G3: 196,
  A3: 220,
  C4: 261.63,
  E4: 329.63,
  G4: 392,
  A4: 440,
  C5: 523.25,
  D5: 587.33,
  E5: 659.26,
  G5: 783.99,
  A5: 880,
  C6: 1046.5,
  D6: 1174.66,
  E6: 1318.51,
  G6: 1567.98,
};

interface Voice {
  attack: number;
  partials: readonly [ratio: number, gain: number][];
}

/** The partial just off the fundamental beats slowly against it, like a vibraphone's bar. */
export const BELL: Voice = {
  attack: 0.004,
  partials: [
    [1, 1],
    [1.004, 0.25],
    [2, 0.22],
    [4, 0.1],
    [6.27, 0.025],
  ],
};
const MUFFLED: Voice = {
  attack: 0.012,
  partials: [
    [1, 1],
    [2, 0.25],
    [3, 0.07],
  ],
};

export type Note = readonly [pitch: keyof typeof HERTZ, at: number, decay: number, gain?: number];

/** A few early reflections put the chime in a small room. */
const REFLECTIONS = [
  { at: 0, gain: 1 },
  { at: 0.043, gain: 0.14 },
  { at: 0.079, gain: 0.1 },
  { at: 0.131, gain: 0.06 },
];

const inTheRoom = (signal: Signal): Signal =>
  mix(
    signal.length / SAMPLE_RATE,
    REFLECTIONS.map((reflection) => ({ signal, ...reflection })),
  );

export function phrase(seconds: number, { attack, partials }: Voice, notes: readonly Note[]): Signal {
  const tones = notes.flatMap(([pitch, at, decay, gain = 1]) =>
    partials.map(([ratio, share]): Layer => ({
      signal: dampedTone(HERTZ[pitch] * ratio, attack, decay / ratio ** 0.7),
      at,
      gain: gain * share,
    })),
  );
  return inTheRoom(mix(seconds, tones));
}

export const win = (): Signal =>
  phrase(0.8, BELL, [
    ['G5', 0, 0.3, 0.8],
    ['C6', 0.1, 0.42],
    ['E5', 0.1, 0.42, 0.35],
  ]);

/** The two notes of `win`, led up to and then set on a full chord. */
export const goodWin = (): Signal =>
  phrase(1.45, BELL, [
    ['G4', 0, 0.35, 0.6],
    ['E5', 0.1, 0.35, 0.7],
    ['G5', 0.2, 0.4, 0.85],
    ['C4', 0.38, 0.75, 0.6],
    ['G4', 0.39, 0.7, 0.4],
    ['E5', 0.4, 0.7, 0.45],
    ['C6', 0.41, 0.7],
  ]);

/** It stops short of the key note, because the hand has not won yet. */
export const twentyOne = (): Signal =>
  phrase(0.42, BELL, [
    ['G5', 0, 0.09, 0.55],
    ['A5', 0.045, 0.1, 0.7],
    ['D6', 0.09, 0.2],
  ]);

/** Two even strokes in open fifths, like a clock in the room, so that it is not taken for another win. */
export const milestone = (): Signal =>
  phrase(1.15, BELL, [
    ['C5', 0, 0.5, 0.8],
    ['G5', 0.01, 0.45, 0.45],
    ['G5', 0.3, 0.6, 0.9],
    ['D6', 0.31, 0.55, 0.5],
    ['G4', 0.3, 0.6, 0.4],
  ]);

export const blackjack = (): Signal =>
  phrase(1.2, BELL, [
    ['C5', 0, 0.4, 0.7],
    ['E5', 0.075, 0.4, 0.75],
    ['G5', 0.15, 0.45, 0.8],
    ['C6', 0.225, 0.55],
    ['E6', 0.33, 0.58, 0.7],
    ['C4', 0.225, 0.6, 0.4],
  ]);

export const tie = (): Signal =>
  phrase(0.5, MUFFLED, [
    ['D5', 0, 0.15],
    ['D5', 0.14, 0.22, 0.8],
  ]);

export const lose = (): Signal =>
  phrase(0.6, MUFFLED, [
    ['G4', 0, 0.2],
    ['E4', 0.14, 0.28, 0.85],
  ]);

/** One note that sags from E to A. It is over before `lose` begins, and the overtones carry it on a phone. */
export function bust(): Signal {
  const partials = MUFFLED.partials.map(([ratio, gain]): Layer => ({
    signal: shaped(glide(0.42, HERTZ.E4 * ratio, HERTZ.A3 * ratio, 0.08), struck(MUFFLED.attack, 0.26)),
    gain: gain * ratio ** 0.7,
  }));
  return inTheRoom(mix(0.42, partials));
}

export const victory = (): Signal =>
  phrase(2.15, BELL, [
    ['G4', 0, 0.4, 0.7],
    ['C5', 0.11, 0.4, 0.7],
    ['E5', 0.22, 0.4, 0.75],
    ['G5', 0.33, 0.5, 0.85],
    ['E5', 0.55, 0.3, 0.65],
    ['G5', 0.66, 0.4, 0.75],
    ['C4', 0.8, 0.95, 0.55],
    ['G4', 0.81, 0.95, 0.4],
    ['E5', 0.82, 0.9, 0.45],
    ['C6', 0.83, 0.9],
    ['E6', 0.98, 0.7, 0.4],
    ['G6', 1.1, 0.7, 0.3],
  ]);

/** A held note that brightens as it grows, as a horn does. */
export function horn(pitch: Note[0], crest: number, end: number): Signal {
  const level = swell(crest, end);
  return generate(end, (time) => {
    const phase = 2 * Math.PI * HERTZ[pitch] * time + 0.25 * time * Math.sin(2 * Math.PI * 5 * time);
    return sum(
      [1, 2, 3, 4, 5, 6, 7],
      (n) => (level(time) ** (0.6 + 0.4 * n) * Math.sin(n * phase)) / n ** 1.3,
    );
  });
}

/**
 * In time with the crown's picture: horns as it is lowered, a great bell as it lands at 1.4 s, a stroke for each of the
 * nine rivals, and the last chord as the lamp crosses it.
 */
export function crown(): Signal {
  const [seconds, lands, last] = [6, 1.4, 3.6];
  const horns = (at: number, crest: number, end: number, gain: number, ...pitches: Note[0][]): Layer[] =>
    pitches.map((pitch) => ({ signal: horn(pitch, crest, end), at, gain }));
  const peal = (['G6', 'E6', 'D6', 'C6', 'A5', 'G5', 'E5', 'D5', 'G4'] as const).map((pitch, index): Note => [
    pitch,
    2 + 0.16 * index,
    0.42,
    0.5,
  ]);
  const bells = phrase(seconds, BELL, [
    ['C3', lands, 1.7, 1.1],
    ['C4', lands, 1.4, 0.7],
    ['G4', lands + 0.01, 1.1, 0.5],
    ['E5', lands + 0.02, 0.9, 0.5],
    ['C6', lands + 0.03, 0.7, 0.5],
    ...peal,
    ['C3', last, 1.5, 0.7],
    ['C5', last, 1.3, 0.7],
    ['G5', last + 0.06, 1.2, 0.5],
    ['C6', last + 0.12, 1.2, 0.6],
    ['E6', last + 0.2, 1, 0.35],
    ['G6', last + 0.3, 1, 0.25],
  ]);
  const thud = shaped(glide(0.5, 150, 62, 0.04), struck(0.004, 0.2));
  return mix(seconds, [
    { signal: bells },
    { signal: thud, at: lands, gain: 1.1 },
    ...horns(0, 1.15, 1.4, 0.3, 'G3', 'G4'),
    ...horns(0.55, 0.62, 0.85, 0.22, 'D5'),
    ...horns(lands, 0.12, 1.5, 0.25, 'C4', 'E4', 'C5'),
    ...horns(last - 0.1, 0.35, 2.3, 0.24, 'C3', 'G3', 'E4', 'G4'),
  ]);
}

export const defeat = (): Signal =>
  phrase(1.45, MUFFLED, [
    ['E5', 0, 0.4, 0.7],
    ['C5', 0.22, 0.45, 0.8],
    ['A4', 0.46, 0.65],
    ['E4', 0.48, 0.65, 0.5],
    ['A3', 0.5, 0.65, 0.5],
  ]);

/** A knuckle on the rail. The upper tones let a phone's speaker play it. */
export const refuse = (): Signal =>
  mix(0.16, [
    { signal: dampedTone(165, 0.003, 0.055) },
    { signal: dampedTone(375, 0.002, 0.035), gain: 0.6 },
    { signal: dampedTone(690, 0.001, 0.018), gain: 0.3 },
  ]);
