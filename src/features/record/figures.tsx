import type { ComponentChildren, VNode } from 'preact';
import type { Progress } from '../../model/progress.ts';
import type { Job } from '../../platform/job.ts';
import { useLoaded } from '../../platform/ui/use-loaded.ts';
import { t } from '../../text/translate.ts';

interface FiguresProps<Value> {
  progress: Progress;
  waiting: string;
  load: (job: Job) => Promise<Value>;
  children: (figures: Value) => ComponentChildren;
}

/** Figures of the whole record: their progress while they are added up, and any rounds that they lack. */
export function Figures<Value extends { upTo: number; rounds: number }>({
  progress,
  waiting,
  load,
  children,
}: FiguresProps<Value>): VNode {
  const { value, share, failure, retry } = useLoaded(load, [progress]);
  if (failure) {
    return (
      <section class="card wide" role="alert">
        <p>{t(failure)}</p>
        <button type="button" class="button" onClick={retry}>
          {t('record.retry')}
        </button>
      </section>
    );
  }
  if (!value) {
    return (
      <label class="card waiting">
        {waiting}
        <progress value={share} />
      </label>
    );
  }
  const count = value.upTo - value.rounds;
  return (
    <>
      {count > 0 && <p class="card wide flagged">{t('record.leftOut', { count })}</p>}
      {children(value)}
    </>
  );
}
