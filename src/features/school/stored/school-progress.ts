import * as v from 'valibot';
import { FIELDS } from '../../../model/records.ts';
import type { ValueKind } from '../../../platform/storage/kept.ts';
import { byName, fields } from '../../../platform/storage/read-value.ts';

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

/** A lesson's save: how far it has come, and a `state` that it checks itself. */
export const UnfinishedSchema = v.object({ done: count, size: count, state: v.unknown() });

export type LessonResult = v.InferOutput<typeof ResultSchema>;
export type Unfinished = v.InferOutput<typeof UnfinishedSchema>;

export const SchoolSchema = fields({
  /** The table whose rules are taught. Null follows the player's own. */
  table: v.optional(v.nullable(FIELDS.table), null),
  hidesTotals: v.optional(v.boolean(), false),
  /** A right answer brings the next question by itself. */
  movesOn: v.optional(v.boolean(), true),
  isTimed: v.optional(v.boolean(), true),
  /** The lesson that was opened last. */
  last: v.optional(v.nullable(v.string()), null),
  /** The best, by lesson. */
  results: byName(ResultSchema),
  /** How well each chart cell is known, by the cell and its play, so tables that agree on it share it. */
  cells: byName(v.picklist([0, 1, 2, 3])),
});

export type SchoolProgress = v.InferOutput<typeof SchoolSchema>;

export const PROGRESS: ValueKind<SchoolProgress> = { name: 'school', schema: SchoolSchema };
