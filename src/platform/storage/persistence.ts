import type { Store } from './store.ts';

const ROUNDS_WORTH_KEEPING = 50;
/** Firefox asks the player, which should not come between a newcomer and the game. */
const QUIET_START_MS = 5 * 60_000;
/** After a no, the record must grow this much before the browser is asked again. */
const GROWTH_BETWEEN_ASKS = 4;

/** Asks the browser not to clear the record when the disk runs low, if the time is right. Call it between rounds. */
export async function askToPersist(
  store: Store,
  visitMs: number,
  storage: StorageManager | undefined,
): Promise<void> {
  const rounds = store.game.progress.peek().save.roundsFinished;
  const due = Math.max(
    ROUNDS_WORTH_KEEPING,
    GROWTH_BETWEEN_ASKS * store.settings.current.peek().askedToPersistAt,
  );
  // Over plain http there is no `navigator.storage`.
  if (!storage || store.database.isOff || rounds < due || visitMs < QUIET_START_MS) return;
  await store.changeSettings({ askedToPersistAt: rounds });
  await storage.persist();
}

export interface Surroundings {
  /** `navigator.vendor` */
  vendor: string;
  isInstalled: boolean;
  isInForeignFrame: boolean;
}

/** How soon this browser is known to clear what is stored, if it is: see webkit.org/tracking-prevention. */
export function clearedAfter({
  vendor,
  isInstalled,
  isInForeignFrame,
}: Surroundings): 'session' | 'week' | null {
  if (!vendor.startsWith('Apple')) return null;
  if (isInForeignFrame) return 'session';
  return isInstalled ? null : 'week';
}
