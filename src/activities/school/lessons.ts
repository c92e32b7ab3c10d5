import type { Rules } from '../../engine/index.ts';
import { fullTableCode, parseTable, tableName } from '../../links/table-code.ts';
import type { SchoolProgress } from '../../storage/school-progress.ts';
import { MessageError, msg } from '../../text/message.ts';
import type { Action, Activity, Services } from '../activity.ts';
import { COUNTING_LESSONS } from '../counting/lessons.ts';
import { DRILL_ORIGINS, drillOrigin } from './drill-origin.ts';
import type { Lesson, LessonSetup } from './lesson.ts';
import { isPassed, keepLast, schoolRules, unfinishedOf } from './progress.ts';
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

function onwardFrom(services: Services, id: string): Action | null {
  const next = suggestedLesson(services.store.school.current.peek(), schoolRules(services.store));
  return next && next.id !== id
    ? { label: msg('school.nextLesson'), run: () => openLesson(services, next) }
    : null;
}

async function start(services: Services, id: string, setup: Omit<LessonSetup, 'lesson'>): Promise<Activity> {
  const lesson = LESSONS.find((each) => each.id === id);
  if (!lesson || 'page' in lesson) throw new MessageError(msg('school.nothingToResume'));
  await keepLast(services.store, { id, table: fullTableCode(setup.rules) });
  return lesson.start(services, { ...setup, lesson });
}

/** Without an `id`, the lesson that was left last. */
export async function startLesson(services: Services, id?: string): Promise<Activity> {
  const { store, navigation } = services;
  const chosen = id ? { id, table: fullTableCode(schoolRules(store)) } : store.school.current.peek().last;
  if (!chosen) throw new MessageError(msg('school.nothingToResume'));
  const rules = parseTable(chosen.table);
  return start(services, chosen.id, {
    rules,
    opened: id ? 'chosen' : 'resumed',
    table: tableName(rules),
    exit: { label: msg('school.leave'), run: () => navigation.showSchool() },
    onward: () => onwardFrom(services, chosen.id),
  });
}

/** A lesson's questions at once, for the table at hand. Leaving leads back to where the player is now. */
export async function startDrill(services: Services, id: string): Promise<Activity> {
  const { store, navigation } = services;
  const origin = drillOrigin(services);
  const { place, rules, name, lesson } = origin;
  const leave = async (): Promise<void> => {
    await Promise.all([navigation.show(place), lesson && keepLast(store, lesson)]);
  };
  const exit = { label: msg('drill.leave'), run: leave };
  const drill = await start(services, id, { rules, opened: 'drill', table: name, exit, onward: () => null });
  DRILL_ORIGINS.set(drill, origin);
  return drill;
}
