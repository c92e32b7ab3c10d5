import { RandomStream, sha256Hex } from '../../../engine/random.ts';
import { marginOf, type Worth } from './sample.ts';

// Over many rounds, a player's chips follow a Brownian motion with the simulated result and swing.

/** A round's mean result and standard deviation, and the chips that there are to lose. */
export interface Walk {
  result: number;
  swing: number;
  purse: number;
}

const SLICES = 200;

/** `exp(logFactor)` times the chance that a standard normal passes `x`, where each alone might overflow. */
function tail(x: number, logFactor = 0): number {
  if (x < 0) return Math.exp(logFactor) - tail(-x, logFactor);
  const width = 12 / (2 + x) / SLICES;
  let area = 0;
  for (let t = width / 2; t < width * SLICES; t += width) area += width * Math.exp(-x * t - t ** 2 / 2);
  return (area * Math.exp(logFactor - x ** 2 / 2)) / Math.sqrt(2 * Math.PI);
}

const logRuin = ({ result, swing, purse }: Walk): number => (-2 * result * purse) / swing ** 2;

/** The chance of losing the purse, for a player who never stops. */
export const ruinChance = (walk: Walk): number => Math.min(1, Math.exp(logRuin(walk)));

/** The chance of never having lost the purse, and of a net result above `level`. */
function chanceAbove(walk: Walk, rounds: number, level: number): number {
  const [mean, spread] = [walk.result * rounds, walk.swing * Math.sqrt(rounds)];
  const mirrored = tail((level + 2 * walk.purse - mean) / spread, logRuin(walk));
  return Math.max(0, tail((level - mean) / spread) - mirrored);
}

export const FATES = ['ahead', 'behind', 'ruined'] as const;
export type Fate = (typeof FATES)[number];

/** Where a player is after so many rounds. One who loses the purse stops there. */
export function fateChances(walk: Walk, rounds: number): Record<Fate, number> {
  const [ahead, playing] = [chanceAbove(walk, rounds, 0), chanceAbove(walk, rounds, -walk.purse)];
  return { ahead, behind: Math.max(0, playing - ahead), ruined: 1 - playing };
}

export interface Ranged {
  value: number;
  low: number;
  high: number;
}

/** A figure that follows from a ramp's worth, and its range over the margins of the result and the swing. */
export function ranged({ result, swing }: Worth, purse: number, figure: (walk: Walk) => number): Ranged {
  const at = (resultSide: number, swingSide: number): number =>
    figure({
      result: result.value + resultSide * marginOf(result),
      swing: swing.value + swingSide * marginOf(swing),
      purse,
    });
  const all = [at(0, 0), at(-1, -1), at(-1, 1), at(1, -1), at(1, 1)];
  return { value: all[0]!, low: Math.min(...all), high: Math.max(...all) };
}

export const PLAYERS = 100;
export const STEPS = 80;

interface Step {
  /** Standard normal. */
  stride: number;
  /** Uniform. It decides whether the purse ran out between two points. */
  dip: number;
}

let steps: Step[][] | undefined;

/** Always the same, so that a change to the ramp moves each line and draws no new luck. */
function playersSteps(): Step[][] {
  const random = new RandomStream(sha256Hex('players'));
  const uniform = (): number => (random.below(0x10000) + 0.5) / 0x10000;
  const normal = (): number => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return Array.from({ length: PLAYERS }, () =>
    Array.from({ length: STEPS }, () => ({ stride: normal(), dip: uniform() })),
  );
}

export interface Path {
  /** The net result at the start and after each step, until the purse is lost. */
  nets: number[];
  fate: Fate;
}

export function possiblePaths({ result, swing, purse }: Walk, rounds: number): Path[] {
  const [mean, spread] = [(result * rounds) / STEPS, swing * Math.sqrt(rounds / STEPS)];
  return (steps ??= playersSteps()).map((own): Path => {
    const nets = [0];
    for (const { stride, dip } of own) {
      const before = nets.at(-1)!;
      const after = before + mean + spread * stride;
      if (dip < Math.exp((-2 * (before + purse) * (after + purse)) / spread ** 2))
        return { nets: [...nets, -purse], fate: 'ruined' };
      nets.push(after);
    }
    return { nets, fate: nets.at(-1)! > 0 ? 'ahead' : 'behind' };
  });
}
