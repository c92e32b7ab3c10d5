import * as v from 'valibot';
import { FIELDS } from '../../../model/records.ts';
import type { ValueKind } from '../../../platform/storage/kept.ts';
import { byName, fields } from '../../../platform/storage/read-value.ts';

const { table, chips, bet, cards, moves } = FIELDS;

/** A chart cell, then the right move if the hand was no ordinary opening; or `insurance`. */
export const KeySchema = FIELDS.matching(/^((hard|soft|pairs) \w{1,2} [2-9TA]( [a-z]+)?|insurance)$/);

export const PastHandSchema = v.object({ table, chips, bet, cards, moves });

const HandToLearnSchema = v.object({
  /** How many right answers in a row it still needs. */
  left: v.picklist([1, 2]),
  /** Its spot up to that decision. Without it, any opening of the chart cell is asked. */
  deal: v.optional(PastHandSchema),
});

export type HandToLearn = v.InferOutput<typeof HandToLearnSchema>;

export type PastHand = NonNullable<HandToLearn['deal']>;

export const DrillsSchema = fields({
  hands: byName(HandToLearnSchema, KeySchema),
  /** The last round whose mistakes have been added to `hands`. */
  upTo: v.optional(FIELDS.wholeFrom(0), 0),
});

export type DrillProgress = v.InferOutput<typeof DrillsSchema>;

export const DRILLS: ValueKind<DrillProgress> = {
  name: 'drills',
  schema: DrillsSchema,
  withRounds: (progress, rounds) => ({ ...progress, upTo: Math.min(progress.upTo, rounds) }),
};
