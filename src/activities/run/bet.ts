import { type Signal, signal } from '@preact/signals';
import { type BetRefusal, largestBet, MAX_BET, MIN_BET } from '../../engine/index.ts';
import { chipsFor, worthOf } from './chips.ts';

type Pile = readonly number[];

/** A taller pile is changed up into larger chips. */
const TALLEST_PILE = 12;

/** The bet for the next round. Its methods take the balance that is on screen, which may cover only part of it. */
export class Bet {
  /** The pile as it was offered, and after each change since. */
  private readonly piles: Signal<Pile[]>;

  constructor(amount: number) {
    this.piles = signal([chipsFor(amount)]);
  }

  /** The chips as the player put them down. */
  get chosen(): Pile {
    return this.piles.value.at(-1)!;
  }

  get canUndo(): boolean {
    return this.piles.value.length > 1;
  }

  pile(chips: number): Pile {
    const most = Math.max(MIN_BET, largestBet(chips));
    return worthOf(this.chosen) > most ? chipsFor(most) : this.chosen;
  }

  amount(chips: number): number {
    return worthOf(this.pile(chips));
  }

  /** Starts again from `amount`, in the same chips if they make it. */
  offer(amount: number): void {
    this.piles.value = [worthOf(this.chosen) === amount ? this.chosen : chipsFor(amount)];
  }

  whyNotAdd(value: number, chips: number): BetRefusal | null {
    const amount = this.amountWith(value, chips);
    return amount > MAX_BET ? 'bet-too-large' : amount > chips ? 'bet-over-balance' : null;
  }

  add(value: number, chips: number): void {
    const [amount, pile] = [this.amountWith(value, chips), this.pile(chips)];
    this.change(amount === value || pile.length >= TALLEST_PILE ? chipsFor(amount) : [...pile, value]);
  }

  set(amount: number): void {
    this.change(chipsFor(amount));
  }

  undo(): void {
    this.piles.value = this.piles.value.slice(0, -1);
  }

  /** The largest chip is the whole limit, so it takes the bet's place: otherwise it could hardly ever be used. */
  private amountWith(value: number, chips: number): number {
    const amount = this.amount(chips);
    return value === MAX_BET && amount < MAX_BET ? value : amount + value;
  }

  private change(pile: Pile): void {
    this.piles.value = [...this.piles.value, pile];
  }
}
