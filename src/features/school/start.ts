import type { Rules } from '../../core/engine/index.ts';
import { briefTableName } from '../../model/links/rule-list.ts';
import { isTableCode, parseTable } from '../../model/table-code.ts';
import type { Action, Activity } from '../../table/activity.ts';
import { bookmarkOf } from '../../table/bookmark.ts';
import type { Place } from '../../table/navigation.ts';
import type { Services } from '../../table/services.ts';
import { loadPart, type Message, MessageError, msg } from '../../text/message.ts';
import { LESSONS, suggestedLesson } from './course.ts';
import { keyOf, schoolRules } from './progress.ts';
import type { Lesson, LessonSetup } from './runner/lesson.ts';
import { PROGRESS } from './stored.ts';
import './words/index.ts';

const AT_THE_TABLE = LESSONS.filter((lesson) => 'load' in lesson);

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

async function start(services: Services, id: string, setup: Omit<LessonSetup, 'lesson'>): Promise<Activity> {
  const lesson = AT_THE_TABLE.find((each) => each.id === id);
  if (!lesson) throw new MessageError(msg('school.nothingToResume'));
  const [{ Runner }, file] = await loadPart(Promise.all([import('./runner/runner.ts'), lesson.load()]));
  await services.store.catchUp();
  return Runner.start(services, { ...setup, lesson }, file);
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
  if (AT_THE_TABLE.some((lesson) => lesson.id === id) && isTableCode(table))
    return startAt(services, id, parseTable(table), 'resumed');
  services.store.activities.setAsideDamaged('lesson', key);
  throw new MessageError(msg('school.nothingToResume'));
}

/** Where a drill was started, and the table that it teaches: the one at hand, or else the player's own. */
interface DrillOrigin {
  place: Place;
  rules: Rules;
  /** The table's, or its tournament room's. */
  name: Message;
  isRoom: boolean;
}

/** A drill that is started from another takes its place, and so its way back. */
const DRILL_ORIGINS = new WeakMap<Activity, DrillOrigin>();

export function drillOrigin({ navigation }: Services, place = navigation.place.peek()): DrillOrigin {
  const { activity = navigation.home } = place.from ?? place;
  const [{ game }, { room }] = [activity, activity.shows];
  return (
    DRILL_ORIGINS.get(activity) ?? {
      place,
      rules: game.rules,
      name: room?.name ?? briefTableName(game.rules),
      isRoom: room !== undefined,
    }
  );
}

/**
 * A lesson's questions at once, for the table at hand. Leaving leads back to where the player is now. After a reload,
 * it is told where it was started `from`, and its table's code.
 */
export async function startDrill(
  services: Services,
  id: string,
  from?: Place,
  table?: string,
): Promise<Activity> {
  const { navigation } = services;
  const origin = drillOrigin(services, from);
  const rules = table ? parseTable(table) : origin.rules;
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
