import * as v from 'valibot';
import { FIELDS } from '../../../model/records.ts';
import type { ValueKind } from '../../../platform/storage/kept.ts';
import { fields } from '../../../platform/storage/read-value.ts';

/** Each choice that a counting lesson offers. At `own` nothing moves on until the learner does. */
export const COUNTING_OPTIONS = {
  /** Seconds for a deck. */
  deckPace: ['own', 60, 45, 30, 20],
  deckCards: [1, 2],
  tablePace: ['own', 'slow', 'normal', 'fast'],
  /** How many of the index plays are drilled, from the most valuable down. */
  plays: [5, 10, 20],
} as const;

export const CountingSchema = fields({
  deckPace: v.optional(v.picklist(COUNTING_OPTIONS.deckPace), 'own'),
  deckCards: v.optional(v.picklist(COUNTING_OPTIONS.deckCards), 1),
  tablePace: v.optional(v.picklist(COUNTING_OPTIONS.tablePace), 'own'),
  plays: v.optional(v.picklist(COUNTING_OPTIONS.plays), 10),
  tags: v.optional(v.boolean(), false),
  /** The quickest deck that was counted right, in milliseconds. */
  fastestDeck: v.optional(v.nullable(FIELDS.wholeFrom(0)), null),
  /** The last final test that was finished, for its misses. The test checks `state` itself. */
  lastTest: v.optional(v.nullable(v.object({ table: FIELDS.table, state: v.unknown() })), null),
});

export type CountingProgress = v.InferOutput<typeof CountingSchema>;

export const COUNTING: ValueKind<CountingProgress> = { name: 'counting', schema: CountingSchema };
