import type { VNode } from 'preact';
import type { RecordTab } from '../../activities/activity.ts';
import { t } from '../../text/translate.ts';

const TABS: RecordTab[] = ['overview', 'rounds', 'decisions', 'shoes', 'saves'];

export function Tabs({
  current,
  onChange,
}: {
  current: RecordTab;
  onChange: (tab: RecordTab) => void;
}): VNode {
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent): void => {
    const here = TABS.indexOf(current);
    const next = { ArrowRight: here + 1, ArrowLeft: here - 1, Home: 0, End: -1 }[key];
    if (next === undefined) return;
    const tab = TABS.at(next % TABS.length)!;
    onChange(tab);
    (currentTarget as Element).querySelector<HTMLElement>(`#tab-${tab}`)!.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={t('record.sections')} onKeyDown={onKeyDown}>
      {TABS.map((tab) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          type="button"
          role="tab"
          aria-selected={tab === current}
          aria-controls="record-body"
          tabIndex={tab === current ? 0 : -1}
          onClick={() => onChange(tab)}
        >
          {t(`record.tab.${tab}`)}
        </button>
      ))}
    </div>
  );
}
