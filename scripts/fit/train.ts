import { NARROW, type Network, WEIGHT_PARTS, WIDE } from '../../src/core/tournament/thinking/network.ts';
import type { Random } from './random.ts';

export interface Sample {
  inputs: Float32Array;
  chance: number;
}

const BATCH = 64;
const RATE = 0.005;
/** Pulls weights toward 0, so that rare features get none that they haven't earned. */
const DECAY = 0.05;

const layersOf = ({ inputs }: Network): { second: number; third: number } => {
  const second = (inputs.length + 1) * WIDE;
  return { second, third: second + (WIDE + 1) * NARROW };
};

export function randomise(network: Network, random: Random): void {
  network.weights.forEach((_, index) => (network.weights[index] = (random.share() - 0.5) * 0.4));
}

const [narrowSlopes, wideSlopes] = [new Float64Array(NARROW), new Float64Array(WIDE)];

/** Adds the slope of one sample's cross-entropy against each weight. */
function addSlopes(network: Network, sample: Sample, slopes: Float64Array): void {
  const { inputs, weights, wide, narrow } = network;
  const { second, third } = layersOf(network);
  inputs.set(sample.inputs);
  const error = network.chance() - sample.chance;
  slopes[third]! += error;
  for (let unit = 0; unit < NARROW; unit++) {
    slopes[third + 1 + unit]! += error * narrow[unit]!;
    slopes[second + unit]! += narrowSlopes[unit] = narrow[unit]! > 0 ? error * weights[third + 1 + unit]! : 0;
  }
  for (let unit = 0; unit < WIDE; unit++) {
    let slope = 0;
    for (let next = 0, row = second + (unit + 1) * NARROW; wide[unit]! > 0 && next < NARROW; next++) {
      slopes[row + next]! += narrowSlopes[next]! * wide[unit]!;
      slope += narrowSlopes[next]! * weights[row + next]!;
    }
    slopes[unit]! += wideSlopes[unit] = slope;
  }
  for (let input = 0; input < inputs.length; input++) {
    const value = inputs[input]!;
    for (let unit = 0, row = (input + 1) * WIDE; value !== 0 && unit < WIDE; unit++)
      slopes[row + unit]! += wideSlopes[unit]! * value;
  }
}

/** By Adam, with a rate that falls to nothing. It leaves the weights rounded as they will be written. */
export function train(network: Network, samples: Sample[], batches: number, random: Random): void {
  const { weights } = network;
  const [slopes, mean, square] = [0, 1, 2].map(() => new Float64Array(weights.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  for (let batch = 0; batch < batches; batch++) {
    slopes.fill(0);
    for (let count = 0; count < BATCH; count++)
      addSlopes(
        network,
        samples[(random.below(0x8000) * 0x8000 + random.below(0x8000)) % samples.length]!,
        slopes,
      );
    const rate = RATE * Math.min(batch / 500, 1) * (1 - batch / batches);
    for (let index = 0; index < weights.length; index++) {
      const slope = slopes[index]!;
      // The small term keeps an idle weight's averages from becoming slow, denormal numbers.
      mean[index] = 0.9 * mean[index]! + 0.1 * slope + 1e-20;
      square[index] = 0.995 * square[index]! + 0.005 * slope * slope + 1e-12;
      weights[index]! -= rate * (mean[index]! / Math.sqrt(square[index]!) + DECAY * weights[index]!);
    }
  }
  weights.forEach((weight, index) => (weights[index] = Math.round(weight * WEIGHT_PARTS) / WEIGHT_PARTS));
}

/** The root of the mean square, in points. */
export function errorOn(network: Network, samples: Sample[]): string {
  let squares = 0;
  for (const { inputs, chance } of samples) {
    network.inputs.set(inputs);
    squares += (network.chance() - chance) ** 2;
  }
  return (100 * Math.sqrt(squares / samples.length)).toFixed(2);
}
