import type { ComponentChildren, VNode } from 'preact';

interface TabsProps<Tab> {
  class: string;
  label: string;
  tabs: readonly Tab[];
  current: Tab;
  /** The id of the panel that they fill. Each tab's own is `tab-` and its value. */
  panel: string;
  render: (tab: Tab) => ComponentChildren;
  onChange: (tab: Tab) => void;
}

export function Tabs<Tab extends string | number>({
  class: look,
  label,
  tabs,
  current,
  panel,
  render,
  onChange,
}: TabsProps<Tab>): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    const here = tabs.indexOf(current);
    const next = {
      ArrowRight: here + 1,
      ArrowDown: here + 1,
      ArrowLeft: here - 1,
      ArrowUp: here - 1,
      Home: 0,
      End: -1,
    }[event.key];
    if (next === undefined) return;
    const tab = tabs.at(next % tabs.length)!;
    event.preventDefault();
    onChange(tab);
    (event.currentTarget as Element).querySelector<HTMLElement>(`#tab-${tab}`)!.focus();
  };
  return (
    <div class={look} role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          type="button"
          role="tab"
          aria-selected={tab === current}
          aria-controls={panel}
          tabIndex={tab === current ? 0 : -1}
          onClick={() => onChange(tab)}
        >
          {render(tab)}
        </button>
      ))}
    </div>
  );
}
