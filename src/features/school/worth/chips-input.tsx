import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Message } from '../../../text/message.ts';
import { readNumber } from '../../../text/read-number.ts';
import { currentLocale, t } from '../../../text/translate.ts';
import './chips-input.css';

const ARROWS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

interface ChipsInputProps {
  label: string;
  value: number;
  limits: { least: number; most: number; step: number };
  onChange: (chips: number) => void;
  /** The field goes back to `value`. `unread` is why, if what was entered is not even a number. */
  onRefuse: (unread: Message | null) => void;
}

/**
 * A number that counts once it is entered, so that the 1 and the 12 on the way to 120 change nothing. It is a text
 * field, since a number field goes by the browser's language and silently drops the characters that it dislikes.
 */
export function ChipsInput({ label, value, limits, onChange, onRefuse }: ChipsInputProps): VNode {
  const { least, most, step } = limits;
  // Kept, or a redraw would wipe out what is being typed.
  const [typed, setTyped] = useState<string | null>(null);
  const isAllowed = (chips: number | Message): chips is number =>
    typeof chips === 'number' && chips >= least && chips <= most && chips % step === 0;
  const read = typed === null ? value : readNumber(typed, currentLocale());

  const enter = (): void => {
    if (typed === null) return;
    setTyped(null);
    if (isAllowed(read)) onChange(read);
    else onRefuse(typeof read === 'object' && typed.trim() ? read : null);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, isComposing } = event;
    if (isComposing) return;
    if (key === 'Enter') enter();
    else if (key === 'Escape' && typed !== null) setTyped(null);
    else if (ARROWS[key]) {
      setTyped(null);
      onChange(Math.min(most, Math.max(least, (isAllowed(read) ? read : value) + ARROWS[key] * step)));
    } else return;
    event.preventDefault();
  };
  return (
    <input
      type="text"
      role="spinbutton"
      class="chips-input"
      inputMode="numeric"
      autocomplete="off"
      aria-label={label}
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={value}
      data-typing={typed === null ? undefined : isAllowed(read) ? 'good' : 'bad'}
      value={typed ?? value}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={enter}
      onKeyDown={onKeyDown}
    />
  );
}

/** What became of an entry. A refusal is shown, even on a card that has to scroll for it, and the rest only spoken. */
export function FieldNews({ news, isRefusal }: { news: Message[]; isRefusal: boolean }): VNode {
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!isRefusal) return;
    // `scrollIntoView` would also scroll a page that embeds the game.
    const scroller = line.current!.closest('.felt-card-body, .sheet-body')!;
    const below = line.current!.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom;
    scroller.scrollBy(0, Math.max(0, below + 8));
  }, [news]);
  return (
    <p ref={line} role="status" class={isRefusal ? 'flagged' : 'visually-hidden'}>
      {t(news)}
    </p>
  );
}
