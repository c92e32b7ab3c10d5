/// <reference lib="webworker" />
import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import { getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

/** In index.html, whether or not a host minifies it. */
const GAME_PAGE = /data-app=["']?soft-seventeen/;
/** On the player's own computer, one port serves one app after another. */
const IS_LOCAL = /^(127\.0\.0\.1|\[::1\]|(.+\.)?localhost)$/.test(self.location.hostname);
const LOCAL_ANSWER_MS = 2000;
const { scope } = self.registration;

/** Workbox's `matchPrecache` would make the cache again once it has been deleted. */
const storedFile = (name: string): Promise<Response | undefined> =>
  caches.match(getCacheKeyForURL(name) ?? name, { cacheName: cacheNames.precache });

/** No answer means offline, and an error may pass: neither says that the game has gone. */
async function hasGameGone(): Promise<boolean> {
  try {
    // With `no-cors`, a redirect to another site counts as an answer.
    const response = await fetch('index.html', {
      cache: 'no-store',
      mode: IS_LOCAL ? 'no-cors' : 'same-origin',
    });
    // A site may also be asking the player to sign in.
    const isFinal = IS_LOCAL
      ? response.status < 500
      : [200, 404, 410].includes(response.status) && !response.redirected;
    return isFinal && !GAME_PAGE.test(await response.text());
  } catch {
    return false;
  }
}

/** Leaves the address to whatever is served there now. The save is in IndexedDB, and stays. */
async function giveWayIfGone(): Promise<void> {
  if (await hasGameGone())
    await Promise.all([self.registration.unregister(), caches.delete(cacheNames.precache)]);
}

async function pageAfter(check: Promise<void>, request: Request): Promise<Response> {
  await Promise.race([check, new Promise((resolve) => setTimeout(resolve, LOCAL_ANSWER_MS))]);
  return (await storedFile('index.html')) ?? fetch(request);
}

/** The manifest for `?slot=name`, starting at that slot and without the rest of the page's options. */
async function slotManifest(request: Request, name: string): Promise<Response> {
  const stored = await storedFile(name);
  if (!stored) return fetch(request);
  const slot = [...new URL(request.url).searchParams].findLast(([option]) => /^slot$/i.test(option.trim()));
  const query = slot?.[1].trim() ? `?${new URLSearchParams({ slot: slot[1].trim() })}` : '';
  return new Response(JSON.stringify({ ...(await stored.json()), start_url: `./${query}` }), {
    headers: { 'Content-Type': 'application/manifest+json' },
  });
}

/** Version 0.1 used Workbox's default name, which an earlier app at this address may have used too. */
async function deleteFirstReleaseCache(): Promise<void> {
  const cacheName = `workbox-precache-v2-${scope}`;
  const page = await caches.match('index.html', { cacheName, ignoreSearch: true });
  if ((await page?.text())?.includes('<title>Soft Seventeen</title>')) await caches.delete(cacheName);
}

// Added before Workbox's listener, which answers whatever this one leaves.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const name = address!.slice(scope.length);
  if (address!.startsWith(scope) && /^slot[\w.-]*\.webmanifest$/.test(name))
    return event.respondWith(slotManifest(request, name));
  if (request.mode !== 'navigate' || request.method !== 'GET') return;
  const check = giveWayIfGone();
  event.waitUntil(check);
  // Only a local server answers quickly enough to wait for. Elsewhere the stored page opens at once.
  if (IS_LOCAL && (address === scope || address === `${scope}index.html`))
    event.respondWith(pageAfter(check, request));
});
self.addEventListener('activate', (event) => event.waitUntil(deleteFirstReleaseCache()));

// Workbox drops old files from this cache alone. Its `cleanupOutdatedCaches` would take those of other apps too.
setCacheNameDetails({ prefix: 'soft-seventeen', precache: 'files', suffix: scope });
// Practice links and table options are the same page.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
// There is no `skipWaiting`: a new version waits until every page of the old one has closed.
clientsClaim();
