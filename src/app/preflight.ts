import { reloadIfOutdated } from '../platform/offline/outdated-page.ts';
import { startPicker } from './age-notice/language.ts';
import { setNoticeState } from './age-notice/loading.ts';

// This puts the notice in the player's language, and reports what stops boot.ts from running at all. It is built apart, as a classic script in old syntax with a fixed
// name, so that it runs in an old browser, in a sandbox without CORS, and in the page of a version that has gone.

/** The newest things that the game can't do without. They came with the versions in scripts/build/oldest-browsers.ts. */
const isSupported = (): boolean =>
  'toReversed' in Array.prototype &&
  'roundRect' in CanvasRenderingContext2D.prototype &&
  CSS.supports('container-type', 'size');

async function reportFailure(): Promise<void> {
  // A page with no origin, in a sandbox or opened from disk, gets its scripts only with CORS headers.
  const mayBeRefused = origin === 'null' || location.protocol === 'file:';
  if (!(await reloadIfOutdated())) setNoticeState(mayBeRefused ? 'refused' : 'failed');
}

function watch(script: Element): void {
  if (isSupported()) script.addEventListener('error', () => void reportFailure());
}

/** A browser fetches only once for each element, so this puts a new one in its place. */
function fetchAgain(old: Element): Element {
  const fresh = document.createElement(old.tagName);
  for (const { name, value } of old.attributes) fresh.setAttribute(name, value);
  old.replaceWith(fresh);
  return fresh;
}

const script = document.currentScript!;
// Its parent is about to get the inline script that mends an address. Out of the page, that neither runs nor breaks a policy.
script.parentElement!.remove();

startPicker();
const entry = document.querySelector('script[type=module]')!;
if (!isSupported()) setNoticeState('too-old');

// The address has just been given its missing slash (see scripts/build/preflight.ts), so every file is elsewhere.
if (script.getAttribute('src')?.endsWith('?moved')) {
  for (const link of document.querySelectorAll('link')) fetchAgain(link);
  for (const type of ['load', 'error'])
    document.querySelector('link[rel=stylesheet]')!.addEventListener(type, () => watch(fetchAgain(entry)));
} else watch(entry);
