import * as v from 'valibot';
import type { ValueKind } from '../../platform/storage/kept.ts';
import { fields } from '../../platform/storage/read-value.ts';

/** The trophies that the player has heard of, and those of them still `unseen` on the shelf. Which are earned is never stored, but read from the record. */
export const TOLD: ValueKind<{ told: string[]; unseen: string[] }> = {
  name: 'trophies',
  schema: fields({ told: v.optional(v.array(v.string()), []), unseen: v.optional(v.array(v.string()), []) }),
};
