import type { ComponentChildren, VNode } from 'preact';
import type { Job } from '../../storage/job.ts';
import type { Progress } from '../../storage/progress.ts';
import { t } from '../../text/translate.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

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
