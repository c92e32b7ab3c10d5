const ANSWER_MS = 3000;

/**
 * A page opened just as an update takes over may be the old version's, whose files have gone. This reloads it if the
 * server now has another page, and says whether it did. It never reloads a page that came by a reload, so it can't loop.
 */
export async function reloadIfOutdated(): Promise<boolean> {
  // There is no server to ask.
  if (location.protocol === 'file:') return false;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const files = [...document.querySelectorAll('script[type=module][src], link[rel=stylesheet][href^="./"]')];
  if (!arrival || arrival.type === 'reload' || files.length === 0) return false;
  try {
    const response = await fetch(location.href, {
      cache: 'no-store',
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    const page = await response.text();
    const isCurrent = files.every((file) =>
      page.includes(file.getAttribute('src') ?? file.getAttribute('href')!),
    );
    if (!response.ok || isCurrent) return false;
  } catch {
    return false;
  }
  location.reload();
  return true;
}
