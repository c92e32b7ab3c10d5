import type { ComponentChildren, VNode } from 'preact';
import type { Table } from '../table.ts';

interface DockButtonProps {
  table: Table;
  class: string;
  /** Its accessible name, where it shows no words. */
  label?: string;
  shortcut?: string;
  /** It still takes a click then, so that the table can say why not. */
  unavailable?: boolean;
  /** It takes the focus when the controls change under a keyboard. */
  primary?: boolean;
  onClick: (event: MouseEvent) => void;
  children: ComponentChildren;
}

export function DockButton({
  table,
  class: look,
  label,
  shortcut,
  unavailable = false,
  primary,
  onClick,
  children,
}: DockButtonProps): VNode {
  const isOn = shortcut === 'Enter' || table.app.settings.values.value.letterKeys;
  return (
    <button
      type="button"
      class={`${look} ${unavailable ? 'unavailable' : ''}`}
      aria-label={label}
      aria-keyshortcuts={isOn ? shortcut : undefined}
      aria-disabled={unavailable || !table.isReady.value}
      data-primary={primary || undefined}
      onClick={onClick}
    >
      {children}
      {shortcut && isOn && <kbd aria-hidden data-key={shortcut} />}
    </button>
  );
}
