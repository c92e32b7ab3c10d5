import * as v from 'valibot';
import { FIELDS } from './format.ts';

const count = FIELDS.wholeFrom(0);

const ResultSchema = v.pipe(
  v.object({
    /** A lesson without questions has 0 of 0. */
    right: count,
    asked: count,
    /** Null if it was done untimed. */
    ms: v.nullable(count),
    /** One is a pass. */
    stars: v.picklist([0, 1, 2, 3]),
  }),
  v.check(({ right, asked }) => right <= asked),
);

/** How far a lesson has come. `state` is the lesson's own, and it checks that itself. */
const UnfinishedSchema = v.object({ done: count, size: count, state: v.unknown() });

export type LessonResult = v.InferOutput<typeof ResultSchema>;
export type Unfinished = v.InferOutput<typeof UnfinishedSchema>;

/** One bad entry costs no other. */
const entriesOf = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<unknown, Record<string, Item>> =>
  v.pipe(
    v.optional(v.unknown(), {}),
    v.transform((data) =>
      Object.fromEntries(
        Object.entries(Object(data)).filter((entry): entry is [string, Item] => v.is(item, entry[1])),
      ),
    ),
  );

const ProgressSchema = v.object({
  /** The table whose rules are taught. Null follows the player's own. */
  table: v.fallback(v.nullable(FIELDS.table), null),
  hidesTotals: v.fallback(v.boolean(), false),
  /** A right answer brings the next question by itself. */
  movesOn: v.fallback(v.boolean(), true),
  isTimed: v.fallback(v.boolean(), true),
  /** The lesson that was opened last. */
  last: v.fallback(v.nullable(v.object({ id: v.string(), table: FIELDS.table })), null),
  /** The best, by lesson. */
  results: entriesOf(ResultSchema),
  /** By lesson and table. */
  unfinished: entriesOf(UnfinishedSchema),
  /** How well each chart cell is known, by the cell and its play, so tables that agree on it share it. */
  cells: entriesOf(v.picklist([0, 1, 2, 3])),
});

export type SchoolProgress = v.InferOutput<typeof ProgressSchema>;

export const readSchoolProgress = (data: unknown): SchoolProgress =>
  v.parse(ProgressSchema, typeof data === 'object' ? { ...data } : {});
