import type { Analyst } from '../../../coach/analyst.ts';
import { indexPlaysFor } from '../../../coach/index-plays.ts';
import type { Rules } from '../../../core/engine/index.ts';
import type { IndexPlays } from '../../../core/strategy/counting/index-plays.ts';

/** Insurance is the most valuable play, so the school teaches it even for a table without it. */
export const taughtPlays = (analyst: Analyst, rules: Rules): Promise<IndexPlays> =>
  indexPlaysFor(analyst, { ...rules, insurance: true });
