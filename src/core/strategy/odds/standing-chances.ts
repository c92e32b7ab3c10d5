import { type DealerSets } from './dealer-sets.ts';
import { ACE, TWO } from './hand.ts';
import type { Unseen } from './unseen.ts';
import type { Pacer } from './work.ts';

/** What one standing set adds to the low factors' cost, in the pacer's units. */
const EFFORT_PER_SET = 4;

/** In how many ways 0, 1, ... `most` cards can be drawn in order from `count`. */
function waysToDraw(count: number, most: number): number[] {
  const ways = [1];
  for (let drawn = 0; drawn < most; drawn++) ways.push(ways[drawn]! * (count - drawn));
  return ways;
}

/**
 * The chances of the dealer's standing sets, for whatever `unseen` holds at the time of asking.
 *
 * A set's chance is its orders, times the ways to draw each of its ranks, over the ways to draw so many cards.
 * That is a high factor, from the ranks above two, times a low factor, from all the rest. A search meets many
 * shoes but few different factors of each kind, so they are kept, and a shoe costs one short sum of products.
 */
export class StandingChances {
  private readonly sets: DealerSets;
  private readonly unseen: Unseen;
  private readonly pacer: Pacer;
  private readonly highFactorsByKey = new Map<number, number[]>();
  private readonly lowFactorsByKey = new Map<number, Float64Array>();

  constructor(sets: DealerSets, unseen: Unseen, pacer: Pacer) {
    this.sets = sets;
    this.unseen = unseen;
    this.pacer = pacer;
  }

  /** The chance of standing on this total, from 17 to 21, or a higher one. */
  atLeast(total: number): number {
    const { highKey, lowKey } = this.unseen;
    const high = this.highFactorsByKey.get(highKey) ?? this.addHighFactors();
    const low = this.lowFactorsByKey.get(lowKey) ?? this.addLowFactors();
    const row = (total - 17) * high.length;
    this.pacer.spend(high.length);
    let chance = 0;
    for (let set = 0; set < high.length; set++) chance += high[set]! * low[row + set]!;
    return chance;
  }

  /** In how many ways each high set's ranks can be drawn. */
  private addHighFactors(): number[] {
    const { highSets } = this.sets;
    const { counts, highKey } = this.unseen;
    const factors = [1];
    for (let set = 1; set < highSets.length; set++) {
      const { parent, card, repeats } = highSets[set]!;
      factors.push(factors[parent]! * (counts[card]! - repeats));
    }
    this.highFactorsByKey.set(highKey, factors);
    return factors;
  }

  /** A row for each standing total, summed over the sets that make that total or more. */
  private addLowFactors(): Float64Array {
    const { standing, highSets, largest } = this.sets;
    const { counts, size: unseenSize, lowKey } = this.unseen;
    const aceWays = waysToDraw(counts[ACE]!, largest);
    const twoWays = waysToDraw(counts[TWO]!, largest);
    const perWay = waysToDraw(unseenSize, largest).map((ways) => (ways > 0 ? 1 / ways : 0));
    const width = highSets.length;
    const factors = new Float64Array(standing.length * width);
    for (let outcome = standing.length - 1; outcome >= 0; outcome--) {
      const row = outcome * width;
      // Each row starts from the next higher total's.
      factors.copyWithin(row, row + width, row + 2 * width);
      for (const { size, aces, twos, high, orders } of standing[outcome]!) {
        factors[row + high]! += orders * aceWays[aces]! * twoWays[twos]! * perWay[size]!;
      }
      this.pacer.spend(EFFORT_PER_SET * standing[outcome]!.length);
    }
    this.lowFactorsByKey.set(lowKey, factors);
    return factors;
  }
}
