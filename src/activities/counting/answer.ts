import { batch, type Signal, signal } from '@preact/signals';
import { type Message, msg } from '../../text/message.ts';
import type { Action } from '../activity.ts';

/** Controls that ask for a number. */
export interface AnswerControls {
  type: 'answer';
  entry: NumberEntry;
  submit(value: number): Promise<void> | void;
  extras?: Action[];
}

/** A few values with a button each, or a range to step through. One that reaches below zero is shown with signs. */
export type Scale =
  | { picks: readonly number[] }
  | { least: number; most: number; step: number; leap: number };

export const COUNT_SCALE: Scale = { least: -99, most: 99, step: 1, leap: 5 };

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const TYPING = /^([\d.,+=_−-]|Backspace)$/;

function typedAfter(typed: string, key: string): string {
  const digits = typed.replace('-', '');
  if (key === 'Backspace') return typed.slice(0, -1);
  if ('+='.includes(key)) return digits;
  if ('-_−'.includes(key)) return `-${digits}`;
  if ('.,'.includes(key)) return typed.includes('.') ? typed : `${typed}.`;
  return typed + key;
}

/** Adding zero turns the −0 of a lone minus sign into 0. */
const valueOf = (typed: string): number => (Number(typed) || 0) + 0;

/** The answer to one question, as it is tapped, typed or stepped to. */
export class NumberEntry {
  readonly question: Message;
  readonly scale: Scale;
  /** Null until one of the picks is chosen. */
  readonly value: Signal<number | null>;
  readonly typed = signal('');
  /** A key or a step has set it, if only to what it was, or it has been offered once as it came. */
  private isMeant = false;

  constructor(question: Message, scale: Scale, start = 0) {
    this.question = question;
    this.scale = scale;
    this.value = signal('picks' in scale ? null : start);
  }

  get isSigned(): boolean {
    return ('picks' in this.scale ? this.scale.picks[0]! : this.scale.least) < 0;
  }

  get instructions(): Message {
    return msg('answer.instructions');
  }

  /** Offers the value as the answer, and gives the reason if it is not to be taken yet. */
  offer(): Message[] | null {
    if (this.isMeant || 'picks' in this.scale) return null;
    // Answer comes where Deal or Next was, so a press out of habit must not give the number that it started at.
    this.isMeant = true;
    return [this.question, msg('quiz.confirm')];
  }

  takes(key: string): boolean {
    return key in ARROWS || TYPING.test(key);
  }

  /** The pick that `key` would finish typing, so that it needs no Enter. */
  completedBy(key: string): number | null {
    if (!('picks' in this.scale) || !/^\d$/.test(key)) return null;
    const typed = this.typedWith(key);
    const [only, other] = this.picksStarting(typed);
    return other === undefined && only === valueOf(typed) ? only : null;
  }

  press(key: string): void {
    if (key in ARROWS) return this.stepBy(ARROWS[key]!);
    const { scale } = this;
    const typed = this.typedWith(key);
    const value = valueOf(typed);
    if (!('picks' in scale)) return this.set(this.withinRange(value), typed);
    const begun = /\d/.test(typed) ? this.picksStarting(typed) : [];
    this.set(begun.includes(value) ? value : (begun[0] ?? null), this.fits(typed) ? typed : '');
  }

  /** Among picks, the first step is from zero, or else onto the least. */
  stepBy(steps: number): void {
    const [{ scale }, value] = [this, this.value.peek()];
    if (!('picks' in scale)) return this.set(this.withinRange(value! + steps * scale.step));
    const from = scale.picks.indexOf(value ?? 0);
    this.set(scale.picks[from + steps] ?? value ?? scale.picks[0]!);
  }

  /** A key that can't go on from what is typed starts a new number. */
  private typedWith(key: string): string {
    const longer = typedAfter(this.typed.peek(), key);
    return this.fits(longer) ? longer : typedAfter('', key);
  }

  private fits(typed: string): boolean {
    if (!/\d/.test(typed)) return this.isSigned || !typed.startsWith('-');
    if ('picks' in this.scale) return this.picksStarting(typed).length > 0;
    const value = valueOf(typed);
    return value === 0 || this.withinRange(value) === value;
  }

  private picksStarting(typed: string): number[] {
    const picks = 'picks' in this.scale ? this.scale.picks : [];
    return picks.filter((pick) => String(pick).startsWith(typed.replace('-0', '0').replace(/^\./, '0.')));
  }

  private withinRange(value: number): number {
    if ('picks' in this.scale) return value;
    const { least, most, step } = this.scale;
    return Math.min(most, Math.max(least, Math.round(value / step) * step));
  }

  private set(value: number | null, typed = ''): void {
    this.isMeant = true;
    batch(() => {
      this.value.value = value;
      this.typed.value = typed;
    });
  }
}
