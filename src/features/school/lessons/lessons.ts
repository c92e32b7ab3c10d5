import type { Rules } from '../../../core/engine/index.ts';
import { briefTableName } from '../../../model/links/rule-list.ts';
import { isTableCode, parseTable } from '../../../model/table-code.ts';
import type { Store } from '../../../platform/storage/store.ts';
import type { Action, Activity } from '../../../table/activity.ts';
import { bookmarkOf } from '../../../table/bookmark.ts';
import type { Services } from '../../../table/services.ts';
import { MessageError, msg } from '../../../text/message.ts';
import { COUNTING_LESSONS } from '../counting/lessons.ts';
import { PROGRESS } from '../stored/school-progress.ts';
import { PRACTICE_LESSONS, STRATEGY_LESSONS } from '../strategy/lessons.ts';
import { DRILL_ORIGINS, drillOrigin, type ResumedDrill } from './drill-origin.ts';
import type { Lesson, LessonSetup } from './lesson.ts';
import { isPassed, keyOf, schoolRules, unfinishedOf } from './progress.ts';

export const COURSE: Record<'strategy' | 'practice' | 'counting', Lesson[]> = {
  strategy: STRATEGY_LESSONS,
  practice: PRACTICE_LESSONS,
  counting: COUNTING_LESSONS,
};

export const LESSONS: Lesson[] = Object.values(COURSE).flat();

export const REQUIRED_LESSONS = LESSONS.filter(({ isOptional }) => !isOptional);

/** The last one if it was left unfinished or not passed, or else the next after the furthest passed. Null once all are passed. */
export function suggestedLesson(store: Store, rules: Rules): Lesson | null {
  const progress = store.value(PROGRESS).current.value;
  const last = REQUIRED_LESSONS.find(({ id }) => id === progress.last);
  if (last && (unfinishedOf(store, { lesson: last, rules }) || progress.results[last.id]?.stars === 0))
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
    ? services.navigation.open('school', lesson.page)
    : services.navigation.start(startLesson(services, lesson.id));

function onwardFrom(services: Services, id: string): Action | null {
  const next = suggestedLesson(services.store, schoolRules(services.store));
  return next && next.id !== id
    ? { label: msg('school.nextLesson'), run: () => openLesson(services, next) }
    : null;
}

function lessonNamed(id: string): Extract<Lesson, { start: unknown }> | undefined {
  const lesson = LESSONS.find((each) => each.id === id);
  return lesson && 'start' in lesson ? lesson : undefined;
}

async function start(services: Services, id: string, setup: Omit<LessonSetup, 'lesson'>): Promise<Activity> {
  const lesson = lessonNamed(id);
  if (!lesson) throw new MessageError(msg('school.nothingToResume'));
  await services.store.catchUp();
  return lesson.start(services, { ...setup, lesson });
}

const startAt = (
  services: Services,
  id: string,
  rules: Rules,
  opened: LessonSetup['opened'],
): Promise<Activity> =>
  start(services, id, {
    rules,
    opened,
    table: briefTableName(rules),
    saved: { kind: 'lesson', key: keyOf(id, rules) },
    wayBack: { label: msg('school.leave'), run: () => services.navigation.open('school') },
    onward: () => onwardFrom(services, id),
  });

export function startLesson(services: Services, id: string): Promise<Activity> {
  void services.store.value(PROGRESS).update((progress) => ({ ...progress, last: id }));
  return startAt(services, id, schoolRules(services.store), 'chosen');
}

/** `key` is that of its save. */
export async function resumeLesson(services: Services, key: string): Promise<Activity> {
  const [id = '', table = ''] = key.split(' ');
  if (lessonNamed(id) && isTableCode(table)) return startAt(services, id, parseTable(table), 'resumed');
  services.store.activities.setAsideDamaged('lesson', key);
  throw new MessageError(msg('school.nothingToResume'));
}

/** A lesson's questions at once, for the table at hand. Leaving leads back to where the player is now. */
export async function startDrill(services: Services, id: string, resumed?: ResumedDrill): Promise<Activity> {
  const { navigation } = services;
  const origin = drillOrigin(services, resumed?.from);
  const rules = resumed?.table ? parseTable(resumed.table) : origin.rules;
  const key = keyOf(id, rules);
  const drill = await start(services, id, {
    rules,
    opened: 'drill',
    table: origin.isRoom ? origin.name : briefTableName(rules),
    saved: {
      kind: 'lesson',
      key,
      bookmark: `drill ${key} ${bookmarkOf(origin.place, navigation.home) ?? 'table'}`,
    },
    wayBack: { label: msg('drill.leave'), run: () => navigation.show(origin.place) },
    onward: () => null,
  });
  DRILL_ORIGINS.set(drill, origin);
  return drill;
}
