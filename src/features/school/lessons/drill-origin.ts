import type { Rules } from '../../../core/engine/index.ts';
import { briefTableName } from '../../../model/links/rule-list.ts';
import type { Activity } from '../../../table/activity.ts';
import type { Place } from '../../../table/navigation.ts';
import type { Services } from '../../../table/services.ts';
import type { Message } from '../../../text/message.ts';

/** Where a drill was started, and the table that it teaches: the one at hand, or else the player's own. */
export interface DrillOrigin {
  place: Place;
  rules: Rules;
  /** The table's, or its tournament room's. */
  name: Message;
  isRoom: boolean;
}

/** A drill after a reload: where it had been started, and its table's code. */
export interface ResumedDrill {
  from: Place;
  table?: string;
}

/** A drill that is started from another takes its place, and so its way back. */
export const DRILL_ORIGINS = new WeakMap<Activity, DrillOrigin>();

export function drillOrigin({ navigation }: Services, place = navigation.place.peek()): DrillOrigin {
  const { activity = navigation.home } = place.from ?? place;
  const [{ game }, { room }] = [activity, activity.shows];
  return (
    DRILL_ORIGINS.get(activity) ?? {
      place,
      rules: game.rules,
      name: room?.name ?? briefTableName(game.rules),
      isRoom: room !== undefined,
    }
  );
}
