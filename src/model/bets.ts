import { type Signal, signal } from '@preact/signals';
import { BET_STEP, MAX_BET, MIN_BET, type TableView, whyNotBet } from '../core/engine/index.ts';
import { sum } from '../core/sum.ts';
import { type Message, msg } from '../text/message.ts';
import { type BetEdit, type BetState, edited, type Pile, raisesToLimit, totalOf } from './bet-edits.ts';
import { chipsFor } from './chips.ts';
import { MIDDLE_SEAT, type Save } from './records.ts';
import type { Seating } from './seats.ts';

export interface BetsShown extends Pick<BetState, 'piles' | 'selected'> {
  /** The seats where the player may bet. */
  rings: readonly number[];
}

/** The bets for the next round. Its methods take the view on screen, whose balance and seats may allow only part of them. */
export class Bets {
  /** Why what has been typed is no bet. Nothing is dealt meanwhile, since the bet on the felt is not the one meant. */
  readonly mistyped = signal<Message | null>(null);
  /** As they were offered, and after each change since. */
  private readonly history: Signal<BetState[]> = signal([]);
  private readonly seatingAt: (view: TableView) => Seating;

  constructor(lastBets: Save['lastBets'], seatingAt: (view: TableView) => Seating) {
    this.seatingAt = seatingAt;
    this.offer(lastBets);
  }

  get canUndo(): boolean {
    return this.history.value.length > 1;
  }

  shown(view: TableView): BetsShown {
    const isInRound = view.phase !== 'empty' && view.phase !== 'over';
    return {
      ...(isInRound ? this.history.value.at(-1)! : this.fitted(view)),
      rings: this.seatingAt(view).own,
    };
  }

  /** By seat. */
  amounts(view: TableView): Map<number, number> {
    return new Map([...this.fitted(view).piles].map(([seat, pile]) => [seat, sum(pile)]));
  }

  total(view: TableView): number {
    return totalOf(this.fitted(view).piles);
  }

  /** What pressing a chip of the rack does. */
  chipName(chips: number, view: TableView): Message {
    return msg(raisesToLimit(this.fitted(view), chips) ? 'bet.raiseTo' : 'bet.add', { chips });
  }

  whyNotDeal(view: TableView): Message | null {
    if (this.mistyped.value) return this.mistyped.value;
    const smallest = Math.min(...this.amounts(view).values());
    return smallest >= MIN_BET && smallest <= MAX_BET ? null : msg('refusal.bet-too-small');
  }

  /** Starts again from `bets`, in the chips that made them in `view`. */
  offer(bets: Save['lastBets'], view?: TableView): void {
    const before = view && this.fitted(view);
    const piles = new Map(bets.map(({ seat, bet }) => [seat, before?.piles.get(seat) ?? chipsFor(bet)]));
    const selected = [before?.selected, MIDDLE_SEAT, bets[0]!.seat].find((seat) => piles.has(seat!))!;
    this.history.value = [{ piles, selected, offered: [...piles.keys()] }];
  }

  whyNot(edit: BetEdit, view: TableView): Message | null {
    if (edit.type === 'undo') return this.canUndo ? null : msg('bet.nothingToUndo');
    const [seating, state] = [this.seatingAt(view), this.fitted(view)];
    const tooMany = msg('bet.mostSpots', { most: seating.mostOwn });
    if (edit.type === 'spots' && edit.count > seating.mostOwn) return tooMany;
    if (edit.type === 'shift' && !state.piles.has(edit.from)) return msg('bet.noChips');
    const { piles } = edited(state, edit, view.chips, seating);
    const amounts = [...piles.values()].map((pile) => sum(pile));
    const isSame = totalOf(piles) === totalOf(state.piles);
    if (piles.size > seating.mostOwn || [...piles.keys()].some((seat) => !seating.own.includes(seat)))
      return tooMany;
    if (amounts.some((amount) => amount > MAX_BET)) return msg('refusal.bet-too-large');
    if (totalOf(piles) > view.chips) return msg('refusal.bet-over-balance');
    if (['double', 'halve', 'clear', 'takeBack'].includes(edit.type) && state.piles.size === 0)
      return msg('bet.noChips');
    if (edit.type === 'double' && isSame)
      return msg(`refusal.${whyNotBet(view.chips, amounts[0]! + BET_STEP)!}`);
    const isLowering = edit.type === 'halve' || (edit.type === 'step' && edit.direction < 0);
    return isLowering && (isSame || (edit.type === 'step' && sum(piles.get(state.selected)!) < MIN_BET))
      ? msg('refusal.bet-too-small')
      : null;
  }

  /** Makes an edit that `whyNot` allows. */
  apply(edit: BetEdit, view: TableView): void {
    const history = this.history.value;
    this.history.value =
      edit.type === 'undo'
        ? history.slice(0, -1)
        : [...history, edited(this.fitted(view), edit, view.chips, this.seatingAt(view))];
  }

  /** The bets as far as the seats and the balance allow, those nearest the middle first. */
  private fitted(view: TableView): BetState {
    const state = this.history.value.at(-1)!;
    const { own, mostOwn } = this.seatingAt(view);
    const seated = own.filter((seat) => state.piles.has(seat)).slice(0, mostOwn);
    const [stray] = state.piles.values();
    const wanted =
      seated.length === 0 && stray
        ? [[own[0]!, stray] as const]
        : seated.map((seat) => [seat, state.piles.get(seat)!] as const);
    const piles = new Map<number, Pile>();
    for (const [seat, pile] of wanted) {
      const left = view.chips - totalOf(piles);
      if (sum(pile) <= left) piles.set(seat, pile);
      // Falling back to all that is left would let a Deal pressed from habit end the run.
      else if (left >= MIN_BET) piles.set(seat, chipsFor(MIN_BET));
    }
    const isSelectable =
      piles.has(state.selected) || (state.piles.size === 0 && own.includes(state.selected));
    const selected = isSelectable ? state.selected : ([...piles.keys()][0] ?? own[0]!);
    return { piles, selected, offered: seated.length === 0 ? [selected] : state.offered };
  }
}
