import { blackjackWinnings, type Rules } from '../../../engine/rules.ts';
import { sum } from '../../../sum.ts';
import { betFor, type Ramp } from '../ramp.ts';
import { COUNTS, emptyTally, minus, plus, type Strategy, type Tally } from './tally.ts';

/** A simulated figure and its standard error. */
export interface Estimate {
  value: number;
  error: number;
}

/** This many standard errors either way hold the true figure 19 times in 20. */
const ERRORS_IN_MARGIN = 2;

export const marginOf = ({ error }: Estimate): number => ERRORS_IN_MARGIN * error;

/** What a ramp gives for each round, in chips. */
export interface Worth {
  bet: Estimate;
  result: Estimate;
  /** The standard deviation. */
  swing: Estimate;
  /** The result if a blackjack paid 6 to 5 for 3 to 2, or the other way round. */
  atOtherPayout: Estimate;
}

export interface CountRow extends Record<Strategy, Estimate> {
  count: number;
  /** Of all rounds. */
  share: number;
}

/** A count that has come up less often has no figure worth showing. */
const FEWEST_ROUNDS = 200;

/** Independent groups of whole shoes. Rounds of one shoe are not independent, so errors come from the groups. */
export class Sample {
  readonly rounds: number;
  private readonly rules: Rules;
  private readonly total: Tally;
  private readonly withoutEach: Tally[];

  constructor(rules: Rules, groups: readonly Tally[]) {
    this.rules = rules;
    this.total = groups.reduce(plus, emptyTally());
    this.withoutEach = groups.map((group) => minus(this.total, group));
    this.rounds = sum(this.total.rounds);
  }

  /** The player's advantage, for each count that has come up often enough. */
  byCount(): CountRow[] {
    return COUNTS.flatMap((count, index) => {
      const rounds = this.total.rounds[index]!;
      if (rounds < FEWEST_ROUNDS) return [];
      const of = (strategy: Strategy): Estimate =>
        this.estimate((tally) => tally[strategy][index]! / tally.rounds[index]!);
      return { count, share: rounds / this.rounds, basic: of('basic'), indexed: of('indexed') };
    });
  }

  worth(ramp: Ramp, strategy: Strategy): Worth {
    const bets = COUNTS.map((count) => betFor(ramp, count));
    const mean = (tally: Tally, name: keyof Tally, power = 1): number =>
      sum(tally[name], (each, index) => each * bets[index]! ** power) / sum(tally.rounds);
    const { rules } = this;
    const other: Rules = { ...rules, blackjackPays: rules.blackjackPays === '3:2' ? '6:5' : '3:2' };
    const change = blackjackWinnings(other, 1) - blackjackWinnings(rules, 1);
    return {
      bet: this.estimate((tally) => mean(tally, 'rounds')),
      result: this.estimate((tally) => mean(tally, strategy)),
      swing: this.estimate((tally) =>
        Math.sqrt(mean(tally, `${strategy}Squares`, 2) - mean(tally, strategy) ** 2),
      ),
      atOtherPayout: this.estimate((tally) => mean(tally, strategy) + change * mean(tally, 'blackjacks')),
    };
  }

  /** The jackknife: the error shows in how much the figure moves when one group is left out. */
  private estimate(figure: (tally: Tally) => number): Estimate {
    const others = this.withoutEach.map(figure);
    const middle = sum(others) / others.length;
    const spread = sum(others, (each) => (each - middle) ** 2);
    return { value: figure(this.total), error: Math.sqrt(spread * (1 - 1 / others.length)) };
  }
}
