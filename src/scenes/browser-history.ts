import { computed, effect } from '@preact/signals';
import type { Activity } from '../activities/activity.ts';
import { sameRules } from '../engine/index.ts';
import { normalGameLink, parseAddress } from '../links/address.ts';
import type { Navigation } from '../navigation.ts';

/** Once play is at another table than the address names, a reload must not take it back there. */
export function forgetOutdatedTable(home: Activity): void {
  const check = (): void => {
    const { table } = parseAddress(location.search);
    if (table && !sameRules(table, home.game.rules))
      history.replaceState(null, '', normalGameLink(location.href));
  };
  home.updates.on(check);
  addEventListener('popstate', check);
}

/** Gives every place away from the player's own game one history entry, so that the browser's Back leads to the table. */
export function returnOnBack(navigation: Navigation): void {
  const isAway = computed(() => {
    const place = navigation.place.value;
    return place.scene === 'table' ? place.activity !== navigation.home : place.scene !== 'notice';
  });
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
    if (isPlayersDoing) navigation.showTable();
    else keepInStep(isAway.peek());
  });
}

/** A challenge that has been started is resumed like any tournament, so a reload must not start it again. */
export const forgetChallenge = (): void => history.replaceState(null, '', normalGameLink(location.href));

const TO_LOBBY = '#lobby';

/** A practice link saves nothing, so its lobby is that of the player's own game. This never resolves. */
export const leaveForLobby = (normalGame: string): Promise<never> =>
  new Promise(() => location.assign(new URL(TO_LOBBY, normalGame)));

/** Whether the page was opened by `leaveForLobby`. It is true only once. */
export function takeLobbyRequest(): boolean {
  if (location.hash !== TO_LOBBY) return false;
  history.replaceState(null, '', location.href.slice(0, -TO_LOBBY.length));
  return true;
}
