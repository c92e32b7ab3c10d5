import type { Card } from '../../../core/engine/index.ts';
import type { Format, Skill } from '../../../core/tournament/rooms.ts';
import { lineUpOf } from '../../../core/tournament/setup.ts';
import { setupOf } from '../kind.ts';
import type { StoredSetup } from '../schema.ts';

/** A figure as it is met in one tournament. */
export interface Rival {
  figure: Card;
  skill: Skill;
  format: Format;
}

export function rivalIn(setup: StoredSetup, figure: Card): Rival {
  const { rivals, skills } = lineUpOf(setupOf(setup));
  return { figure, skill: skills[rivals.indexOf(figure)]!, format: setup.format };
}
