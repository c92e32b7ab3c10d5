import { generate, type Random, SAMPLE_RATE, type Signal, withPeak } from './signal.ts';

/** A two-pole Butterworth filter. */
function filter(kind: 'lowPass' | 'highPass', signal: Signal, hertz: number): Signal {
  const warped = Math.tan((Math.PI * hertz) / SAMPLE_RATE);
  const norm = 1 + Math.SQRT2 * warped + warped ** 2;
  const b0 = (kind === 'lowPass' ? warped ** 2 : 1) / norm;
  const b1 = kind === 'lowPass' ? 2 * b0 : -2 * b0;
  const a1 = (2 * (warped ** 2 - 1)) / norm;
  const a2 = (1 - Math.SQRT2 * warped + warped ** 2) / norm;
  let [carry1, carry2] = [0, 0];
  return signal.map((input) => {
    const output = b0 * input + carry1;
    carry1 = b1 * input - a1 * output + carry2;
    carry2 = b0 * input - a2 * output;
    return output;
  });
}

/** Noise that falls by 24 dB an octave outside two frequencies. */
export function bandNoise(random: Random, seconds: number, low: number, high: number): Signal {
  let noise = generate(seconds, () => random(-1, 1));
  for (let pass = 0; pass < 2; pass++) noise = filter('lowPass', filter('highPass', noise, low), high);
  return withPeak(noise, 1);
}
