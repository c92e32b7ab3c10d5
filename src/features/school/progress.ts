import * as v from 'valibot';
import type { Rules } from '../../core/engine/index.ts';
import { FIELDS } from '../../model/records.ts';
import { fullTableCode, parseTable } from '../../model/table-code.ts';
import type { Store } from '../../platform/storage/store.ts';
import { type Message, msg } from '../../text/message.ts';
import type { Lesson } from './runner/lesson.ts';
import {
  type LessonResult,
  PROGRESS,
  type SchoolProgress,
  type Unfinished,
  UnfinishedSchema,
} from './stored.ts';

/** The result of a lesson that asks no questions. */
export const DONE: LessonResult = { right: 0, asked: 0, ms: null, stars: 3 };

/** The rules that the learner has picked. It reads signals. */
export function schoolRules(store: Store): Rules {
  const { table } = store.value(PROGRESS).current.value;
  return table ? parseTable(table) : store.game.progress.value.game.rules;
}

export const isPassed = ({ results }: SchoolProgress, id: string): boolean => (results[id]?.stars ?? 0) > 0;

export const keyOf = (id: string, rules: Rules): string => `${id} ${fullTableCode(rules)}`;

/** This and the next read signals. */
export function unfinishedOf({ activities }: Store, { id }: Lesson, rules: Rules): Unfinished | undefined {
  const place = activities.all.value.lesson![keyOf(id, rules)];
  return v.is(UnfinishedSchema, place) ? place : undefined;
}

/** The furthest that a lesson has come at any table, with that table's rules. */
export function furthestBegun(
  { activities }: Store,
  { id }: Lesson,
): (Unfinished & { rules: Rules }) | undefined {
  return Object.entries(activities.all.value.lesson!)
    .flatMap(([key, place]) => {
      const [lesson, table] = key.split(' ');
      return lesson === id && v.is(UnfinishedSchema, place) && place.done > 0 && v.is(FIELDS.table, table)
        ? [{ ...place, rules: parseTable(table) }]
        : [];
    })
    .sort((a, b) => b.done - a.done)[0];
}

/** By stars, then by the share right, then by time. */
export function isBetter(result: LessonResult, best: LessonResult | undefined): boolean {
  if (!best) return true;
  const lead = result.stars - best.stars || result.right * best.asked - best.right * result.asked;
  return lead === 0 ? (result.ms ?? Infinity) < (best.ms ?? Infinity) : lead > 0;
}

/** Keeps it if it is the lesson's best. */
export const withResult =
  (id: string, result: LessonResult) =>
  (progress: SchoolProgress): SchoolProgress =>
    isBetter(result, progress.results[id])
      ? { ...progress, results: { ...progress.results, [id]: result } }
      : progress;

export const keepResult = (store: Store, id: string, result: LessonResult): Promise<void> =>
  store.value(PROGRESS).update(withResult(id, result));

export function duration(ms: number): Message {
  const seconds = Math.round(ms / 1000);
  return seconds < 60
    ? msg('school.seconds', { seconds })
    : msg('school.minutes', { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}
