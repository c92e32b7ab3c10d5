import type { Rules } from '../../engine/index.ts';
import { BLACKJACK, BUST, DEALER_ENDS, type EndlessTable, ONE_BET } from './endless-table.ts';

/** What finished hands make, for each of `DEALER_ENDS`. Equal ones are the same object. */
export class Profits {
  private static readonly all = new Map<string, Profits>();
  readonly id = Profits.all.size;
  readonly byEnd: readonly number[];
  private readonly sums = new Map<Profits, Profits>();

  private constructor(byEnd: number[]) {
    this.byEnd = byEnd;
  }

  static of(profit: (end: number, index: number) => number): Profits {
    const byEnd = DEALER_ENDS.map(profit);
    const key = byEnd.join();
    if (!Profits.all.has(key)) Profits.all.set(key, new Profits(byEnd));
    return Profits.all.get(key)!;
  }

  plus(other: Profits): Profits {
    if (!this.sums.has(other))
      this.sums.set(
        other,
        Profits.of((_, end) => this.byEnd[end]! + other.byEnd[end]!),
      );
    return this.sums.get(other)!;
  }
}

const ifBlackjack = (profit: number, otherwise: number): Profits =>
  Profits.of((end) => (end === BLACKJACK ? profit : otherwise));

export const INSURANCE = ifBlackjack(ONE_BET, -ONE_BET / 2);

// A peek ends the round before any move. So with a hole card a spot starts by losing one bet to a blackjack, and its
// hands add nothing to that.

export const beforePlay = ({ holeCard }: Rules): Profits => ifBlackjack(holeCard ? -ONE_BET : 0, 0);

export const natural = ({ blackjack }: EndlessTable): Profits => ifBlackjack(0, blackjack);

export const surrendered = ({ holeCard }: Rules): Profits =>
  ifBlackjack(holeCard ? 0 : -ONE_BET / 2, -ONE_BET / 2);

const stoodHands: Profits[] = [];

/** Of a hand that takes no more cards, and is no blackjack. */
export const stood = ({ holeCard }: Rules, total: number, bets: number): Profits =>
  (stoodHands[total * 4 + bets * 2 + +holeCard] ??= Profits.of((end) => {
    if (end === BLACKJACK && holeCard) return 0;
    return ONE_BET * bets * (total > 21 ? -1 : end === BUST ? 1 : Math.sign(total - end));
  }));
