import { type ReadonlySignal, type Signal, useSignal } from '@preact/signals';
import { ArrowLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Progress } from '../../record/progress.ts';
import { MiniCards } from '../../ui/mini-card.tsx';
import { commonText } from '../../ui/text/common.ts';
import { recordText as text } from '../../ui/text/record.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { App, RecordTab } from '../app.ts';
import { currentSummary } from '../summary.ts';
import { Decisions } from './decisions.tsx';
import { Overview } from './overview.tsx';
import './record.css';
import { Rounds } from './rounds.tsx';
import { Saves } from './saves.tsx';
import { Shoes } from './shoes.tsx';
import { Tabs } from './tabs.tsx';

interface RecordPageProps {
  app: App;
  tab: Signal<RecordTab>;
  progress: ReadonlySignal<Progress>;
}

function Empty({ app }: { app: App }): VNode {
  return (
    <section class="card empty">
      <MiniCards cards={['AS', '6H']} />
      <h2>{text.emptyTitle}</h2>
      <p>{text.empty}</p>
      <button type="button" class="button gold" onClick={() => app.showTable()}>
        {text.playNow}
      </button>
    </section>
  );
}

function Summarised({ app, tab, progress }: { app: App; tab: RecordTab; progress: Progress }): VNode | null {
  const share = useSignal(0);
  const { value: summary, failed } = useLoaded(
    () => currentSummary(app, (done) => (share.value = done)),
    [progress],
  );
  if (failed) return <p class="card">{text.unreadableRecord}</p>;
  if (summary)
    return tab === 'overview' ? (
      <Overview summary={summary} run={progress.save.run} />
    ) : (
      <Decisions app={app} summary={summary} />
    );
  return (
    <label class="card waiting">
      {text.addingUp}
      <progress value={share.value} />
    </label>
  );
}

function Section({ app, tab, progress }: { app: App; tab: RecordTab; progress: Progress }): VNode {
  if (tab === 'saves') return <Saves app={app} />;
  if (tab === 'shoes') return <Shoes app={app} progress={progress} />;
  if (tab === 'rounds' && progress.save.roundsFinished > 0) return <Rounds app={app} progress={progress} />;
  if (tab !== 'decisions' && progress.save.roundsFinished === 0) return <Empty app={app} />;
  return <Summarised app={app} tab={tab} progress={progress} />;
}

export function RecordPage({ app, tab, progress }: RecordPageProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current!.focus({ preventScroll: true }), []);
  const status = app.saveStatus.value;
  const onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (target.closest('dialog')) return;
    if (event.key === 'Escape') app.showTable();
    // Outside the part that scrolls, these would scroll a page that embeds the game.
    const wouldScroll =
      /^(Arrow.+|Page.+|Home|End)$/.test(event.key) || (event.key === ' ' && !target.matches('button'));
    if (wouldScroll && !target.closest('.record-body')) event.preventDefault();
  };
  return (
    <main class="scene record" tabIndex={-1} onKeyDown={onKeyDown}>
      <header>
        <button
          type="button"
          class="round-button"
          aria-label={text.back}
          title={text.back}
          onClick={() => app.showTable()}
        >
          <ArrowLeft aria-hidden />
        </button>
        <div class="record-title">
          <h1 ref={heading} tabIndex={-1}>
            {text.title}
          </h1>
          <p class={status === 'saved' ? undefined : 'flagged'}>
            {status === 'saved' ? commonText.saveStatus.saved : commonText.notSaved}
          </p>
        </div>
        <Tabs current={tab} />
      </header>
      <div
        key={tab.value}
        id="record-body"
        class={`record-body ${tab.value}`}
        role="tabpanel"
        aria-labelledby={`tab-${tab.value}`}
        tabIndex={0}
      >
        <Section app={app} tab={tab.value} progress={progress.value} />
      </div>
    </main>
  );
}
