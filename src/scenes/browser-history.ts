import { effect, type ReadonlySignal } from '@preact/signals';
import { sameRules } from '../engine/index.ts';
import { normalGameLink, parseAddress } from '../play/address.ts';
import type { Session } from '../play/session.ts';

/** Once play is at another table than the address names, a reload must not take it back there. */
export function forgetOutdatedTable(session: Session): void {
  const check = (): void => {
    const { table } = parseAddress(location.search);
    if (table && !sameRules(table, session.game.rules))
      history.replaceState(null, '', normalGameLink(location.href));
  };
  session.updates.on(check);
  addEventListener('popstate', check);
}

/** Gives the record, a replay or a drill one history entry, so that the browser's Back leads to the table. */
export function returnOnBack(isAway: ReadonlySignal<boolean>, showTable: () => void): void {
  let entry: 'none' | 'held' | 'dropping' = 'none';
  const keepInStep = (away: boolean): void => {
    if (away && entry === 'none') {
      entry = 'held';
      history.pushState(null, '');
    } else if (!away && entry === 'held') {
      entry = 'dropping';
      history.back();
    }
  };
  effect(() => keepInStep(isAway.value));
  addEventListener('popstate', () => {
    const isPlayersDoing = entry === 'held';
    entry = 'none';
    if (isPlayersDoing) showTable();
    else keepInStep(isAway.peek());
  });
}
