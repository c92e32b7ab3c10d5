import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import type { Message } from '../../../text/message.ts';
import { readNumber } from '../../../text/read-number.ts';
import { currentLocale, t } from '../../../text/translate.ts';

const ARROWS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

interface NumberFieldProps {
  label: string;
  value: number;
  least: number;
  most: number;
  /** Why a number outside the limits won't do. */
  refusal: Message;
  onChange: (value: number) => void;
}

/** A whole number, stepped or typed. What won't do stays in the field, with the cause, until it is put right. */
export function NumberField({ label, value, least, most, refusal, onChange }: NumberFieldProps): VNode {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; isEntered?: boolean } | null>(null);
  const read = typed ? readNumber(typed.text, currentLocale()) : value;
  const isAllowed = typeof read === 'number' && Number.isInteger(read) && read >= least && read <= most;
  // Another field may widen the limits, and so let in what was refused.
  useLayoutEffect(() => {
    if (!typed || !isAllowed) return;
    if (read !== value) onChange(read);
    if (typed.isEntered) setTyped(null);
  }, [typed, isAllowed]);

  const enter = (): void => setTyped(typed?.text.trim() ? { ...typed, isEntered: true } : null);
  const step = (by: number): void => {
    setTyped(null);
    onChange(Math.min(most, Math.max(least, value + by)));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, isComposing } = event;
    if (isComposing) return;
    if (key === 'Enter') enter();
    else if (key === 'Escape' && typed) setTyped(null);
    else if (ARROWS[key]) step(ARROWS[key]);
    else return;
    event.preventDefault();
  };
  const stepper = (by: number, Icon: typeof Plus): VNode => (
    <button
      type="button"
      class="button keeps-size"
      tabIndex={-1}
      aria-label={t(by < 0 ? 'own.lower' : 'own.raise', { label })}
      aria-disabled={isAllowed && value === (by < 0 ? least : most)}
      onClick={() => step(by)}
    >
      <Icon aria-hidden />
    </button>
  );
  return (
    <div class="field number-field">
      <label for={id}>{label}</label>
      <div>
        {stepper(-1, Minus)}
        <input
          id={id}
          type="text"
          role="spinbutton"
          inputMode="numeric"
          autocomplete="off"
          aria-valuemin={least}
          aria-valuemax={most}
          aria-valuenow={value}
          aria-invalid={!isAllowed}
          aria-describedby={`${id}-fault`}
          value={typed?.text ?? value}
          onInput={({ currentTarget }) => setTyped({ text: currentTarget.value })}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onBlur={enter}
          onKeyDown={onKeyDown}
        />
        {stepper(1, Plus)}
      </div>
      <p id={`${id}-fault`} class="fault" role="status">
        {typed?.isEntered && !isAllowed && t(typeof read === 'number' ? refusal : read)}
      </p>
    </div>
  );
}
