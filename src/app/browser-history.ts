import { computed, effect } from '@preact/signals';
import { sameRules } from '../core/engine/index.ts';
import { normalGameLink, parseAddress } from '../model/links/address.ts';
import { pageQuery } from '../model/links/options.ts';
import type { Activity } from '../table/activity.ts';
import type { Navigation } from '../table/navigation.ts';

/** The state of the history entry that is there for Back to use up. */
const SPARE = 'spare';

let address = location.href;

function replaceAddress(next: string): void {
  history.replaceState(history.state, '', (address = next));
}

/** A challenge that has been started is resumed like any tournament, so a reload must not start it again. */
export const forgetGameOptions = (): void => replaceAddress(normalGameLink(address));

/** Once play is at another table than the address names, a reload must not take it back there. */
export function forgetOutdatedTable(home: Activity): void {
  home.updates.on(() => {
    const { table } = parseAddress(pageQuery());
    if (table && !sameRules(table, home.game.rules)) forgetGameOptions();
  });
}

/**
 * The browser's Back closes a dialog, or else takes a step toward the player's own game, and only from there leaves.
 * Browsers skip a page's entries if it adds one that no tap or key led to, and Back is neither. So the one spare entry
 * is added after a press, and used again by going forward to it.
 */
export function returnOnBack(navigation: Navigation): void {
  const isAway = computed(() => {
    const place = navigation.place.value;
    return place.scene === 'table' ? place.activity !== navigation.home : place.scene !== 'notice';
  });
  const openDialogs = (): HTMLDialogElement[] => [
    ...document.querySelectorAll<HTMLDialogElement>('dialog[open]'),
  ];
  let isGoingForward = false;
  const addSpare = (): void => {
    const hasStep = isAway.value || navigation.dialog.value || navigation.alerts.value.length > 0;
    const mayPush = navigator.userActivation?.hasBeenActive !== false;
    if (hasStep && history.state !== SPARE && !isGoingForward && mayPush) history.pushState(SPARE, '');
  };
  effect(addSpare);
  // A returning player is away before any press, and a quick second Back can cancel going forward.
  addEventListener('keyup', addSpare);
  addEventListener('click', () => {
    isGoingForward = false;
    addSpare();
  });

  addEventListener('popstate', () => {
    // The other entry may still have options that have been used up.
    replaceAddress(address);
    isGoingForward = false;
    if (history.state === SPARE) return;
    const dialog = openDialogs().at(-1);
    if (dialog) dialog.close();
    else if (isAway.peek()) void navigation.goBack();
    else return history.back();
    isGoingForward = isAway.peek() || openDialogs().length > 0 || navigation.alerts.peek().length > 1;
    if (isGoingForward) history.forward();
  });
}

/** A practice link saves nothing, so its lobby and its school are those of the player's own game. */
export const OUTSIDE_PRACTICE = ['lobby', 'school'];

/** This never resolves. */
export const leavePractice = (normalGame: string, scene: string): Promise<never> =>
  new Promise(() => location.assign(new URL(`#${scene}`, normalGame)));

/** Every way out of practice lies beyond its age notice, though practice can't store that. */
export function cameFromPractice(): boolean {
  const [page, search] = document.referrer.split('?');
  return page === address.split(/[?#]/)[0] && parseAddress(search ?? '').practice !== undefined;
}

/** The scene that `leavePractice` opened this page for, if it did. It is given only once. */
export function takeSceneRequest(): string | undefined {
  const scene = OUTSIDE_PRACTICE.find((each) => location.hash === `#${each}`);
  if (scene) replaceAddress(address.split('#')[0]!);
  return scene;
}
