import type { VNode } from 'preact';
import { Dialog } from '../../../platform/ui/dialog.tsx';
import { Stars } from '../../../platform/ui/stars.tsx';
import type { DialogProps } from '../../../table/feature.ts';
import { t } from '../../../text/translate.ts';
import { LESSONS } from '../course.ts';
import { duration } from '../progress.ts';
import { openLesson } from '../start.ts';
import { COUNTING, PROGRESS } from '../stored.ts';

/** The best result of the lesson whose id it is `about`. */
export function ResultDialog({ app, about, onClosed }: DialogProps): VNode {
  const lesson = LESSONS.find(({ id }) => id === about)!;
  const result = app.store.value(PROGRESS).current.value.results[lesson.id];
  const { fastestDeck } = app.store.value(COUNTING).current.value;
  const actions = (
    <button type="button" class="button gold" onClick={() => void openLesson(app, lesson)}>
      {t('school.again')}
    </button>
  );
  return (
    <Dialog size="small" title={t(lesson.title)} actions={actions} onClosed={onClosed}>
      <p class="aside">{t(lesson.about)}</p>
      {result && (
        <p class="highlight">
          <Stars stars={result.stars} />{' '}
          {result.ms === null
            ? t('school.outOf', result)
            : t('school.timedResult', { ...result, time: duration(result.ms) })}
        </p>
      )}
      {lesson.id === 'count-deck' && fastestDeck !== null && (
        <p>
          {t('deck.fastest')} <b>{t(duration(fastestDeck))}</b>
        </p>
      )}
    </Dialog>
  );
}
