import type { Rules } from '../core/engine/index.ts';
import type { IndexPlays } from '../core/strategy/counting/index-plays.ts';
import { chosenCount } from '../model/chosen-count.ts';
import { tableCode } from '../model/table-code.ts';
import { loadPart } from '../text/message.ts';
import type { Analyst } from './analyst.ts';

const known = new Map<string, Promise<IndexPlays>>();

/** A table's index plays, worked out once, between frames. */
export function indexPlaysFor(analyst: Analyst, rules: Rules): Promise<IndexPlays> {
  const system = chosenCount();
  const key = `${system.name} ${tableCode(rules)}`;
  if (!known.has(key)) {
    const plays = loadPart(import('../core/strategy/counting/find-plays.ts')).then(({ findIndexPlays }) =>
      analyst.finish(findIndexPlays(system, rules)),
    );
    known.set(key, plays);
    plays.catch(() => known.delete(key));
  }
  return known.get(key)!;
}
