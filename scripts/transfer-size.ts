import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';

export const SIZE_LIMITS = { total: 500_000, script: 200_000 };

/** The gzipped bytes of every file that a first visit on a 2x tablet asks for before Play is enabled. */
export async function bytesBeforePlay(
  browser: Browser,
  url: string,
): Promise<typeof SIZE_LIMITS & { files: string[] }> {
  const page = await browser.newPage({ viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 });
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector('#notice')?.dataset.state === 'ready') window.readyAt ??= performance.now();
  }).observe(document, { subtree: true, attributes: true })`);
  await page.goto(url);
  await page.waitForFunction('window.readyAt');
  await page.waitForLoadState('networkidle');
  const requested = await page.evaluate<string[]>(
    `performance.getEntriesByType('resource').filter((entry) => entry.startTime < readyAt).map((entry) => entry.name)`,
  );
  await page.close();
  const files = ['index.html', ...new Set(requested.map((name) => name.slice(url.length)))];
  const bytes = (names: string[]): number =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
  return { files, total: bytes(files), script: bytes(files.filter((name) => name.endsWith('.js'))) };
}
