import * as v from 'valibot';
import { FIELDS } from './format.ts';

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

export interface DrillProgress {
  hands: Record<string, HandToLearn>;
  /** The last round whose mistakes have been added to `hands`. */
  upTo: number;
}

/** One bad hand costs no other. */
export function readDrillProgress(data: unknown): DrillProgress {
  const { hands, upTo } = Object(data) as Record<string, unknown>;
  const readable = Object.entries(Object(hands)).filter((entry): entry is [string, HandToLearn] =>
    v.is(v.tuple([KeySchema, HandToLearnSchema]), entry),
  );
  return { hands: Object.fromEntries(readable), upTo: v.is(FIELDS.wholeFrom(0), upTo) ? upTo : 0 };
}
