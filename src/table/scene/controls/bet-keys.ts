import { BET_STEP, largestBet, MIN_BET, whyNotBet } from '../../../core/engine/index.ts';
import type { Bets } from '../../../model/bets.ts';
import { clamp } from '../../../platform/stage/geometry.ts';
import { msg } from '../../../text/message.ts';
import { plainCharacters } from '../../../text/read-number.ts';
import { TypedNumber, TYPING_MS } from '../../../text/typed-number.ts';
import type { TableController } from '../../controller.ts';

const STEPS: Partial<Record<string, number>> = {
  ArrowUp: BET_STEP,
  ArrowRight: BET_STEP,
  ArrowDown: -BET_STEP,
  ArrowLeft: -BET_STEP,
  PageUp: 10 * BET_STEP,
  PageDown: -10 * BET_STEP,
  Home: -Infinity,
  End: Infinity,
};

/** Turns a slider's keys and typed digits into bets. Typing that is no bet leaves the bet as it was, and holds up Deal. */
export class BetKeys {
  private readonly table: TableController;
  private readonly bets: Bets;
  private readonly typed = new TypedNumber((longer) => this.goesOn(longer));
  private readonly stopWatching: () => void;
  private betBefore = MIN_BET;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(table: TableController, bets: Bets) {
    this.table = table;
    this.bets = bets;
    this.stopWatching = table.betChanged.on(() => this.forgetTyping());
  }

  /** False for a key that is not its own. */
  press(key: string): boolean {
    const view = this.table.presenter.view.peek();
    const [bet, step] = [this.bets.total(view), STEPS[key]];
    if (step) {
      this.table.editBets({ type: 'set', amount: clamp(bet + step, MIN_BET, largestBet(view.chips)) });
      return true;
    }
    const isTyping = this.typed.text.peek() !== '';
    if (!/^[\d.,']$/.test(plainCharacters(key)) && !(isTyping && key === 'Backspace')) return false;
    if (this.typed.after(key)!.length === 1 && key !== 'Backspace') this.betBefore = bet;
    this.typed.press(key);
    this.useTyping(bet, view.chips);
    return true;
  }

  stop(): void {
    this.stopWatching();
    this.forgetTyping();
  }

  private useTyping(bet: number, chips: number): void {
    const { table, bets } = this;
    const [typed, value] = [this.typed.text.peek(), this.typed.read()];
    const reason = typeof value === 'number' ? whyNotBet(chips, value) : null;
    const why = typeof value === 'number' ? reason && msg(`refusal.${reason}`) : value;
    const amount = why ? this.betBefore : (value as number);
    if (amount !== bet) table.editBets({ type: 'set', amount });
    this.forgetTyping();
    this.typed.text.value = typed;
    table.notice.value = null;
    if (!why || typed === '') return;
    const refusal = (bets.mistyped.value = reason ? msg('bet.mistyped', { typed, why }) : why);
    const tell = (): void => void (table.notice.value = [refusal]);
    // The 1 and the 18 on the way to 185 are no mistakes.
    if (typeof value === 'number' && value > largestBet(chips)) tell();
    else this.timer = setTimeout(tell, TYPING_MS);
  }

  /** A slow typist goes on with a number that is no bet yet, or with a key that could begin none. */
  private goesOn(longer: string): boolean {
    const value = this.typed.read(longer);
    const isUnfinished = this.bets.mistyped.peek() !== null;
    const fits = typeof value === 'number' && value <= largestBet(this.table.presenter.view.peek().chips);
    return (isUnfinished && fits) || !/[1-9]$/.test(longer);
  }

  private forgetTyping(): void {
    clearTimeout(this.timer);
    this.typed.text.value = '';
    this.bets.mistyped.value = null;
  }
}
