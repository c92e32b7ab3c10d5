import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { recordText as text } from '../../ui/text/record.ts';
import type { RecordTab } from '../app.ts';

const TABS = Object.keys(text.tabs) as RecordTab[];

export function Tabs({ current }: { current: Signal<RecordTab> }): VNode {
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent): void => {
    const here = TABS.indexOf(current.value);
    const next = { ArrowRight: here + 1, ArrowLeft: here - 1, Home: 0, End: -1 }[key];
    if (next === undefined) return;
    current.value = TABS.at(next % TABS.length)!;
    (currentTarget as Element).querySelector<HTMLElement>(`#tab-${current.value}`)!.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={text.sections} onKeyDown={onKeyDown}>
      {TABS.map((tab) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          type="button"
          role="tab"
          aria-selected={tab === current.value}
          aria-controls="record-body"
          tabIndex={tab === current.value ? 0 : -1}
          onClick={() => (current.value = tab)}
        >
          {text.tabs[tab]}
        </button>
      ))}
    </div>
  );
}
