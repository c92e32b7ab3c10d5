import type { Store } from '../../../platform/storage/store.ts';
import { type Message, msg } from '../../../text/message.ts';
import { PROGRESS } from '../stored/school-progress.ts';
import { REQUIRED_LESSONS, suggestedLesson } from './lessons.ts';
import { isPassed, schoolRules } from './progress.ts';

/** Where the learner stands, for the lobby. `share` is of the whole course. */
export function schoolStanding(store: Store): { line: Message; share: number } {
  const progress = store.value(PROGRESS).current.value;
  const next = suggestedLesson(store, schoolRules(store));
  return {
    line: next ? msg('school.upNext', { lesson: next.title }) : msg('school.complete'),
    share: REQUIRED_LESSONS.filter(({ id }) => isPassed(progress, id)).length / REQUIRED_LESSONS.length || 0,
  };
}
