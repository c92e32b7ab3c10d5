import { bandNoise } from './filters.ts';
import { dampedTone, type Layer, mix, type Random, shaped, type Signal, struck, swell } from './signal.ts';

/** Card rubbing on felt. The slow flutter is the cloth's grain, without which it is only hiss. */
export function friction(random: Random, seconds: number, centre: number): Signal {
  const rub = mix(seconds, [
    { signal: bandNoise(random, seconds, centre * 0.62, centre * 1.25) },
    { signal: bandNoise(random, seconds, 3000, 8000), gain: 0.3 },
  ]);
  const grain = bandNoise(random, seconds, 25, 140);
  return rub.map((value, index) => value * (1 + 0.6 * grain[index]!));
}

const tick = (random: Random, low: number, high: number): Signal =>
  shaped(bandNoise(random, 0.03, low, high), struck(0.0006, random(0.004, 0.008)));

export function land(random: Random): Signal {
  const attack = random(0.007, 0.012);
  const slap = shaped(bandNoise(random, 0.14, 450, random(3200, 4400)), struck(attack, random(0.03, 0.04)));
  return mix(0.14, [
    { signal: dampedTone(random(115, 150), attack, 0.04), gain: 0.26 },
    { signal: dampedTone(random(190, 240), attack, 0.03), gain: 0.18 },
    { signal: slap },
  ]);
}

export const slide = (random: Random): Signal =>
  shaped(friction(random, 0.33, random(2300, 2700)), swell(random(0.06, 0.1), 0.33));

/** A breath of air, then the snap of the edge leaving the thumb. */
export function flip(random: Random): Signal {
  const snapAt = random(0.055, 0.075);
  return mix(0.16, [
    { signal: shaped(bandNoise(random, 0.11, 900, 4200), swell(snapAt, 0.11)), gain: 0.35 },
    { signal: tick(random, 1600, 6500), at: snapAt },
    { signal: land(random), at: snapAt + 0.012, gain: 0.35 },
  ]);
}

/** Several cards gathered across the felt and tapped into the tray. */
export function sweep(random: Random): Signal {
  const cards = [0, 0.07, 0.15].map((at) => ({
    signal: shaped(friction(random, 0.38, 2000 + 3000 * at), swell(0.15, 0.38)),
    at,
  }));
  return mix(0.6, [...cards, { signal: land(random), at: 0.46, gain: 0.9 }]);
}

function riffle(random: Random, seconds: number, slowGap: number, fastGap: number): Signal {
  const ticks: Layer[] = [];
  const pace = swell(seconds * 0.6, seconds);
  for (let at = 0; at < seconds; at += (slowGap + (fastGap - slowGap) * pace(at)) * random(0.7, 1.3)) {
    const gain = (0.35 + 0.65 * pace(at)) * random(0.55, 1);
    ticks.push({ signal: tick(random, 5000, 9500), at, gain });
    ticks.push({ signal: tick(random, 900, 3500), at, gain: gain * 0.3 });
  }
  return mix(seconds + 0.03, ticks);
}

/** The riffle, the quicker bridge, and a tap to square the pack. */
export const shuffle = (random: Random): Signal =>
  mix(1.42, [
    { signal: riffle(random, 0.8, 0.034, 0.013) },
    { signal: riffle(random, 0.34, 0.014, 0.007), at: 0.87, gain: 0.5 },
    { signal: shaped(friction(random, 0.36, 3000), swell(0.2, 0.36)), at: 0.87, gain: 0.15 },
    { signal: land(random), at: 1.28, gain: 0.55 },
  ]);
