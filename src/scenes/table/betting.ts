import { computed, signal } from '@preact/signals';
import { type BetRefusal, largestBet, MAX_BET, MIN_BET } from '../../engine/index.ts';
import { sum } from '../../stage/geometry.ts';
import { chipsFor } from './layout/chips.ts';

/** A taller pile is changed up into larger chips. */
const TALLEST_PILE = 12;

/** The bet being built for the next round. */
export class Betting {
  readonly pile = signal<readonly number[]>([]);
  readonly amount = computed(() => sum(this.pile.value));
  private readonly earlier = signal<(readonly number[])[]>([]);
  readonly canUndo = computed(() => this.earlier.value.length > 0);

  /** Starts again from the last bet, or as much of it as the balance covers. */
  keep(lastBet: number, chips: number): void {
    const amount = Math.max(MIN_BET, Math.min(lastBet, largestBet(chips)));
    if (amount !== this.amount.peek()) this.pile.value = chipsFor(amount);
    this.earlier.value = [];
  }

  whyNotAdd(value: number, chips: number): BetRefusal | null {
    const amount = this.amountWith(value);
    return amount > MAX_BET ? 'bet-too-large' : amount > chips ? 'bet-over-balance' : null;
  }

  add(value: number): void {
    const amount = this.amountWith(value);
    const isWholeBet = amount === value;
    this.change(
      isWholeBet || this.pile.value.length >= TALLEST_PILE ? chipsFor(amount) : [...this.pile.value, value],
    );
  }

  set(amount: number): void {
    this.change(chipsFor(amount));
  }

  undo(): void {
    this.pile.value = this.earlier.value.at(-1)!;
    this.earlier.value = this.earlier.value.slice(0, -1);
  }

  /** The largest chip is the whole limit, so it takes the bet's place: otherwise it could hardly ever be used. */
  private amountWith(value: number): number {
    return value === MAX_BET && this.amount.value < MAX_BET ? value : this.amount.value + value;
  }

  private change(pile: readonly number[]): void {
    this.earlier.value = [...this.earlier.value, this.pile.value];
    this.pile.value = pile;
  }
}
