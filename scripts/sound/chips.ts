import { bandNoise } from './filters.ts';
import { dampedTone, type Layer, mix, type Random, shaped, type Signal, struck } from './signal.ts';

const CLAY_MODES_HZ = [4750, 5700, 6800, 7850];

function clack(random: Random): Signal {
  const modes = CLAY_MODES_HZ.map((hertz) => ({
    signal: dampedTone(hertz * random(0.96, 1.04), 0.002, random(0.009, 0.018)),
    gain: random(0.5, 1),
  }));
  const contact = shaped(bandNoise(random, 0.02, 4800, 9000), struck(0.0015, 0.005));
  return mix(0.06, [...modes, { signal: contact, gain: 1.4 }]);
}

/** One chip set on another: a clack, and a fainter one as it settles flat. */
export const chip = (random: Random): Signal =>
  mix(0.08, [{ signal: clack(random) }, { signal: clack(random), at: random(0.011, 0.018), gain: 0.22 }]);

/** A few chips dropping on to a pile, sooner and softer each time. */
export function stack(random: Random): Signal {
  const clacks: Layer[] = [];
  let at = 0;
  for (let index = 0; index < 6; index++) {
    clacks.push({ signal: clack(random), at, gain: 0.8 ** index * random(0.7, 1) });
    at += 0.85 ** index * random(0.032, 0.054);
  }
  return mix(0.26, clacks);
}
