import { reloadIfOutdated } from './outdated-page.ts';

/** The usual manifest starts the default save. The worker writes one for the slot; until then, it starts this address. */
function linkSlotManifest(): void {
  if (!/slot/i.test(location.search)) return;
  // Only a new element makes the browser read the manifest again.
  const link = Object.assign(document.createElement('link'), {
    rel: 'manifest',
    href: `slot.webmanifest${location.search}`,
  });
  document.querySelector('link[rel=manifest]')?.replaceWith(link);
}

/** The page's side of the offline copy, apart from registering it. */
export function followWorker(): void {
  linkSlotManifest();
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener('controllerchange', linkSlotManifest);
    // Vite sends this when a later part of the game fails to load. Without a worker there may be no save to come back to.
    addEventListener('vite:preloadError', () => {
      workers.getRegistration().then(
        (registration) => registration && reloadIfOutdated(),
        () => {},
      );
    });
  } catch {
    // A sandbox and plain http have no workers.
  }
}
