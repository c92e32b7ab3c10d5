import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import './chips-input.css';

interface ChipsInputProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  /** Given whatever was entered, even NaN. If it leaves `value` alone, the field goes back to that. */
  onChange: (chips: number) => void;
}

/** A number that counts once it is entered, so that the 1 and the 12 on the way to 120 change nothing. */
export function ChipsInput({ label, value, onChange, ...limits }: ChipsInputProps): VNode {
  // Kept, or a redraw would wipe out what is being typed.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="number"
      class="chips-input"
      inputMode="numeric"
      aria-label={label}
      {...limits}
      value={typed ?? value}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={() => setTyped(null)}
      onChange={({ currentTarget }) => {
        onChange(currentTarget.valueAsNumber);
        setTyped(null);
      }}
    />
  );
}
