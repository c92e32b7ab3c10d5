import type { Rules } from '../../engine/index.ts';
import { fullTableCode, parseTable } from '../../links/table-code.ts';
import type { SchoolProgress } from '../../storage/school-progress.ts';
import { MessageError, msg } from '../../text/message.ts';
import type { Action, Activity, Services } from '../activity.ts';
import { COUNTING_LESSONS } from '../counting/lessons.ts';
import type { Lesson, LessonSetup } from './lesson.ts';
import { isPassed, schoolRules, unfinishedOf } from './progress.ts';
import { PRACTICE_LESSONS, STRATEGY_LESSONS } from './strategy-lessons.ts';

export const COURSE: Record<'strategy' | 'practice' | 'counting', Lesson[]> = {
  strategy: STRATEGY_LESSONS,
  practice: PRACTICE_LESSONS,
  counting: COUNTING_LESSONS,
};

export const LESSONS: Lesson[] = Object.values(COURSE).flat();

export const REQUIRED_LESSONS = LESSONS.filter(({ isOptional }) => !isOptional);

/** The last one if it was left unfinished or not passed, or else the next after the furthest passed. Null once all are passed. */
export function suggestedLesson(progress: SchoolProgress, rules: Rules): Lesson | null {
  const last = REQUIRED_LESSONS.find(({ id }) => id === progress.last?.id);
  if (last && (unfinishedOf(progress, { lesson: last, rules }) || progress.results[last.id]?.stars === 0))
    return last;
  const furthest = REQUIRED_LESSONS.findLastIndex(({ id }) => isPassed(progress, id));
  return (
    [...REQUIRED_LESSONS.slice(furthest + 1), ...REQUIRED_LESSONS].find(
      ({ id }) => !isPassed(progress, id),
    ) ?? null
  );
}

/** Goes to its page, or takes it to the table. */
export const openLesson = (services: Services, lesson: Lesson): Promise<void> =>
  'page' in lesson
    ? services.navigation.showSchool(lesson.page)
    : services.navigation.start(startLesson(services, lesson.id));

function onwardFrom(services: Services, lesson: Lesson): Action | null {
  const next = suggestedLesson(services.store.school.current.peek(), schoolRules(services.store));
  return next && next !== lesson
    ? { label: msg('school.nextLesson'), run: () => openLesson(services, next) }
    : null;
}

async function start(
  services: Services,
  id: string,
  rules: Rules,
  opened: LessonSetup['opened'],
): Promise<Activity> {
  const { store, navigation } = services;
  const lesson = LESSONS.find((each) => each.id === id);
  if (!lesson || 'page' in lesson) throw new MessageError(msg('school.nothingToResume'));
  await store.school.update((progress) => ({ ...progress, last: { id, table: fullTableCode(rules) } }));
  const isDrill = opened === 'drill';
  const exit = isDrill
    ? { label: msg('drill.leave'), run: () => navigation.showTable() }
    : { label: msg('school.leave'), run: () => navigation.showSchool() };
  const onward = (): Action | null => (isDrill ? null : onwardFrom(services, lesson));
  return lesson.start(services, { lesson, rules, opened, exit, onward });
}

/** Without an `id`, the lesson that was left last. */
export function startLesson(services: Services, id?: string): Promise<Activity> {
  if (id) return start(services, id, schoolRules(services.store), 'chosen');
  const { last } = services.store.school.current.peek();
  if (!last) return Promise.reject(new MessageError(msg('school.nothingToResume')));
  return start(services, last.id, parseTable(last.table), 'resumed');
}

/** A lesson's questions at once, at the player's own table. */
export const startDrill = (services: Services, id: string): Promise<Activity> =>
  start(services, id, services.navigation.home.game.rules, 'drill');
