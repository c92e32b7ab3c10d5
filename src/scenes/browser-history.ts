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

/** Holds one history entry while the player is away from their own game, so that the browser's Back stays in the game. */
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
    void (isPlayersDoing ? navigation.goBack() : Promise.resolve()).then(() => keepInStep(isAway.peek()));
  });
}

/** A challenge that has been started is resumed like any tournament, so a reload must not start it again. */
export const forgetChallenge = (): void => history.replaceState(null, '', normalGameLink(location.href));

/** A practice link saves nothing, so its lobby and its school are those of the player's own game. */
export const OUTSIDE_PRACTICE = ['lobby', 'school'];

/** This never resolves. */
export const leavePractice = (normalGame: string, scene: string): Promise<never> =>
  new Promise(() => location.assign(new URL(`#${scene}`, normalGame)));

/** The scene that `leavePractice` opened this page for, if it did. It is given only once. */
export function takeSceneRequest(): string | undefined {
  const scene = OUTSIDE_PRACTICE.find((each) => location.hash === `#${each}`);
  if (scene) history.replaceState(null, '', location.href.split('#')[0]);
  return scene;
}
