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
export function betKeys(table: TableController, bets: Bets): { press(key: string): boolean; stop(): void } {
  const typing = new TypedNumber(goesOn);
  const stopWatching = table.betChanged.on(forgetTyping);
  let betBefore = MIN_BET;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** False for a key that is not its own. */
  function press(key: string): boolean {
    const view = table.presenter.view.peek();
    const [bet, step] = [bets.total(view), STEPS[key]];
    if (step) {
      table.editBets({ type: 'set', amount: clamp(bet + step, MIN_BET, largestBet(view.chips)) });
      return true;
    }
    const isTyping = typing.text.peek() !== '';
    if (!/^[\d.,']$/.test(plainCharacters(key)) && !(isTyping && key === 'Backspace')) return false;
    if (typing.after(key)!.length === 1 && key !== 'Backspace') betBefore = bet;
    typing.press(key);
    takeTyping(bet, view.chips);
    return true;
  }

  function stop(): void {
    stopWatching();
    forgetTyping();
  }

  function takeTyping(bet: number, chips: number): void {
    const [typed, value] = [typing.text.peek(), typing.read()];
    const reason = typeof value === 'number' ? whyNotBet(chips, value) : null;
    const why = typeof value === 'number' ? reason && msg(`refusal.${reason}`) : value;
    const amount = why ? betBefore : (value as number);
    if (amount !== bet) table.editBets({ type: 'set', amount });
    forgetTyping();
    typing.text.value = typed;
    table.notice.value = null;
    if (!why || typed === '') return;
    const refusal = (bets.mistyped.value = reason ? msg('bet.mistyped', { typed, why }) : why);
    const tell = (): void => void (table.notice.value = [refusal]);
    // The 1 and the 18 on the way to 185 are no mistakes.
    if (typeof value === 'number' && value > largestBet(chips)) tell();
    else timer = setTimeout(tell, TYPING_MS);
  }

  /** A slow typist goes on with a number that is no bet yet, or with a key that could begin none. */
  function goesOn(longer: string): boolean {
    const value = typing.read(longer);
    const isUnfinished = bets.mistyped.peek() !== null;
    const fits = typeof value === 'number' && value <= largestBet(table.presenter.view.peek().chips);
    return (isUnfinished && fits) || !/[1-9]$/.test(longer);
  }

  function forgetTyping(): void {
    clearTimeout(timer);
    typing.text.value = '';
    bets.mistyped.value = null;
  }

  return { press, stop };
}
