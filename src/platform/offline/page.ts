import { optionsIn, pageQuery } from '../../model/links/options.ts';
import { reloadIfOutdated } from './outdated-page.ts';

/** Each language has its manifests. The usual one starts the default save. The worker writes one for the slot; until then, it starts this address. */
export function linkManifest(): void {
  const { lang } = document.documentElement;
  const suffix = lang === 'en' ? '' : `.${lang}`;
  const options = new URLSearchParams(optionsIn(pageQuery()));
  const href = options.has('slot') ? `slot${suffix}.webmanifest?${options}` : `manifest${suffix}.webmanifest`;
  // Only a new element makes the browser read the manifest again.
  const link = Object.assign(document.createElement('link'), { rel: 'manifest', href });
  document.querySelector('link[rel=manifest]')?.replaceWith(link);
}

/** The page's side of the offline copy, apart from registering it. */
export function followWorker(): void {
  linkManifest();
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener('controllerchange', linkManifest);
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
