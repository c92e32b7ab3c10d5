import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import './styles/fields.css';

interface ChoiceProps<Value> {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean;
  options: readonly Value[];
  value: Value;
  nameOf: (option: Value) => string;
  onChange: (option: Value) => void;
}

export function Choice<Value>({ label, bare, options, value, nameOf, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id} class={bare ? 'visually-hidden' : undefined}>
        {label}
      </span>
      <div class="options keeps-size">
        {options.map((option) => (
          <label key={String(option)}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            <span>{nameOf(option)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

interface SwitchProps {
  label: string;
  detail?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, detail, checked, onChange }: SwitchProps): VNode {
  const id = useId();
  return (
    <label class="field switch">
      <span>
        <span id={id}>{label}</span>
        {detail && <small id={`${id}-detail`}>{detail}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-labelledby={id}
        aria-describedby={detail && `${id}-detail`}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
