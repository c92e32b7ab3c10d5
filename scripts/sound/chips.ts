import { friction } from './cards.ts';
import { bandNoise } from './filters.ts';
import { dampedTone, type Layer, mix, type Random, shaped, type Signal, struck, swell } from './signal.ts';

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

/** A dealer cutting a stack: even clacks, each a little firmer, and a last one as it is squared. */
export function cut(random: Random): Signal {
  const gap = random(0.03, 0.038);
  const clacks = [0.55, 0.65, 0.75, 0.85, 1].map((gain, index) => ({
    signal: clack(random),
    at: index * gap + random(0, 0.004),
    gain,
  }));
  return mix(0.32, [...clacks, { signal: chip(random), at: 6.2 * gap, gain: 0.45 }]);
}

/** A stack pushed across the felt. It chatters on the way, and knocks together as it stops. */
export function push(random: Random): Signal {
  const chatter = [0.04, 0.1, 0.15].map((at) => ({
    signal: clack(random),
    at: at + random(0, 0.03),
    gain: 0.2,
  }));
  return mix(0.5, [
    { signal: shaped(friction(random, 0.28, random(900, 1200)), swell(0.11, 0.28)), gain: 0.9 },
    ...chatter,
    { signal: dampedTone(random(170, 210), 0.004, 0.035), at: 0.23, gain: 0.7 },
    { signal: stack(random), at: 0.23, gain: 0.8 },
  ]);
}

/** Chips running into a heap, for as long as the balance counts a huge win. */
export function pour(random: Random): Signal {
  const clacks: Layer[] = [];
  const level = swell(0.3, 0.85);
  for (let at = 0; at < 0.75; at += random(0.012, 0.04))
    clacks.push({ signal: clack(random), at, gain: (0.3 + 0.7 * level(at)) * random(0.5, 1) });
  return mix(0.85, clacks);
}
