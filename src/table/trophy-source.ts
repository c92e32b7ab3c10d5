import type { RoundRecord } from '../model/records.ts';
import type { TrophyId } from '../model/trophies.ts';
import type { ListKind } from '../platform/storage/kept.ts';
import type { Store } from '../platform/storage/store.ts';
import type { Services } from './services.ts';

/** What one entry of a feature's list counts for. */
export interface Deeds {
  time: number;
  trophies: TrophyId[];
  /** Those in which the player's hands may earn the trophies for rare hands. */
  rounds: RoundRecord[];
}

/** How a feature's own results earn trophies. */
export interface TrophySource<Entry = unknown> {
  name: string;
  /** Those that its stored values show to be earned. It reads signals. */
  held(store: Store): TrophyId[];
  /** Each entry is read once, and the first to earn a trophy is remembered. */
  list?: { kind: ListKind<Entry>; deedsIn(entry: Entry): Deeds };
  /** Shows what earned a trophy: a `round` of an `entry`, the entry, or else the result that holds it. */
  open(services: Services, earned: { trophy: TrophyId; entry?: Entry; round?: number }): void;
}
