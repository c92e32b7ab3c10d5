import { BELL, horn, type Note, phrase } from './chimes.ts';
import { glide, type Layer, mix, shaped, type Signal, struck } from './signal.ts';

/** A soft drum. Its overtone lets a phone's speaker play it. */
const thud = (at: number, gain: number): Layer[] =>
  [1, 2.4].map((ratio) => ({
    signal: shaped(glide(0.4, 140 * ratio, 66 * ratio, 0.035), struck(0.005, 0.16 / ratio)),
    at,
    gain: gain / ratio,
  }));

/** The commonest chime would wear, so it has other ways up to the same note. */
export const otherWin = (take: number): Signal =>
  phrase(0.8, BELL, [
    [take ? 'A5' : 'E5', 0, 0.3, 0.8],
    ['C6', take ? 0.09 : 0.11, 0.42],
    [take ? 'G4' : 'G5', 0.1, 0.42, 0.35],
  ]);

/** A drum and a full chord as the sum lands, horns that swell while it is paid, and a run of bells as the chips set off. */
export function hugeWin(): Signal {
  const run = (['C5', 'E5', 'G5', 'C6', 'E6', 'G6'] as const).map((pitch, index): Note => [
    pitch,
    0.62 + 0.066 * index,
    index < 3 ? 0.3 : 0.75,
    0.55,
  ]);
  const bells = phrase(2.3, BELL, [
    ['C3', 0, 1.2, 0.9],
    ['C4', 0, 1, 0.7],
    ['G4', 0.01, 0.8, 0.55],
    ['E5', 0.02, 0.7, 0.6],
    ['C6', 0.03, 0.6, 0.7],
    ...run,
    ['C4', 0.95, 1.1, 0.6],
  ]);
  const horns = (['G3', 'E4', 'G4'] as const).map((pitch) => ({
    signal: horn(pitch, 0.8, 1.9),
    at: 0.12,
    gain: 0.26,
  }));
  return mix(2.3, [{ signal: bells }, ...thud(0, 1.2), ...horns]);
}

/** The top of the player's own, as if from across the table. */
export const othersBlackjack = (): Signal =>
  phrase(0.6, BELL, [
    ['G5', 0, 0.2, 0.7],
    ['C6', 0.075, 0.22, 0.8],
    ['E6', 0.16, 0.3, 0.6],
  ]);

/** A heartbeat under a held chord, which is higher for each card of a long draw and never comes home. */
export function draw(tension: 1 | 2 | 3): Signal {
  const pitches = ({ 1: ['G3'], 2: ['A3', 'E4'], 3: ['G3', 'G4', 'D5'] } as const)[tension];
  const end = 0.6 + 0.15 * tension;
  const held = pitches.map((pitch) => ({ signal: horn(pitch, end * 0.65, end), gain: 0.26 }));
  return mix(end, [...thud(0, 1), ...thud(0.23 - 0.02 * tension, 0.7), ...held]);
}

/** A clock that strikes once at the first milestone, twice at the second and three times at the third, each time higher. */
export function reached(strokes: 1 | 2 | 3): Signal {
  const fifths = [
    ['C5', 'G5', 'C4'],
    ['D5', 'A5', 'G4'],
    ['G5', 'D6', 'G4'],
  ] as const;
  const notes = fifths.slice(0, strokes).flatMap(([low, high, under], index): Note[] => {
    const [at, decay] = [0.27 * index, index + 1 < strokes ? 0.35 : 0.7];
    return [
      [low, at, decay],
      [high, at + 0.01, decay, 0.55],
      [under, at, decay, 0.45],
    ];
  });
  return phrase(0.9 + 0.27 * strokes, BELL, notes);
}

/** Something small and bright set on a shelf. It is quiet, since play goes on meanwhile. */
export const trophy = (): Signal =>
  phrase(0.9, BELL, [
    ['E6', 0, 0.3, 0.8],
    ['G6', 0.13, 0.45],
    ['C6', 0.13, 0.45, 0.3],
  ]);
