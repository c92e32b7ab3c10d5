/** The sizes of the two hidden layers. */
export const WIDE = 32;
export const NARROW = 16;
/** Weights are written as whole numbers of so many parts. */
export const WEIGHT_PARTS = 512;

const MOST_INPUTS = 128;

/** A small fitted function from some features to a chance: two layers of rectified sums, then a logistic one. */
export class Network {
  readonly inputs: Float64Array;
  /** For each layer, its biases, then what each of its inputs adds to them. */
  readonly weights: Float64Array;
  readonly wide = new Float64Array(WIDE);
  readonly narrow = new Float64Array(NARROW);
  /** Of a layer: the inputs that are not 0, and where their weights are. */
  private readonly active = new Float64Array(MOST_INPUTS);
  private readonly rows = new Int32Array(MOST_INPUTS);

  constructor(inputCount: number, weights: string) {
    this.inputs = new Float64Array(inputCount);
    this.weights = new Float64Array((inputCount + 1) * WIDE + (WIDE + 1) * NARROW + NARROW + 1);
    weights.split(' ').forEach((weight, index) => (this.weights[index] = Number(weight) / WEIGHT_PARTS));
  }

  /** For the features that are in `inputs`. `offset` adds to the log odds. */
  chance(offset = 0): number {
    const { inputs, weights, wide, narrow } = this;
    const third = this.layer(this.layer(0, inputs, wide), wide, narrow);
    let total = offset + weights[third]!;
    for (let unit = 0; unit < NARROW; unit++) total += narrow[unit]! * weights[third + 1 + unit]!;
    return 1 / (1 + Math.exp(-total));
  }

  /** Gives where the next layer's weights start. Four sums at a time take half as long as one. */
  private layer(start: number, from: Float64Array, to: Float64Array): number {
    const { weights, active, rows } = this;
    let count = 0;
    for (let input = 0; input < from.length; input++) {
      active[count] = from[input]!;
      rows[count] = start + (input + 1) * to.length;
      count += +(from[input] !== 0);
    }
    for (let unit = 0; unit < to.length; unit += 4) {
      let a = weights[start + unit]!;
      let b = weights[start + unit + 1]!;
      let c = weights[start + unit + 2]!;
      let d = weights[start + unit + 3]!;
      for (let input = 0; input < count; input++) {
        const value = active[input]!;
        const row = rows[input]! + unit;
        a += value * weights[row]!;
        b += value * weights[row + 1]!;
        c += value * weights[row + 2]!;
        d += value * weights[row + 3]!;
      }
      to[unit] = Math.max(0, a);
      to[unit + 1] = Math.max(0, b);
      to[unit + 2] = Math.max(0, c);
      to[unit + 3] = Math.max(0, d);
    }
    return start + (from.length + 1) * to.length;
  }
}
