import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { RENDERERS } from './renderers.ts';

export const SIZE_LIMITS = { total: 380_000, script: 210_000 };

type Transfer = typeof SIZE_LIMITS & { files: string[] };

async function firstVisit(browser: Browser, url: string, initScript: string): Promise<Transfer> {
  const page = await browser.newPage({ viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 });
  await page.addInitScript(initScript);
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

/**
 * The gzipped bytes of every file that a first visit on a 2x tablet asks for before Play is enabled, with whichever
 * renderer makes that more.
 */
export async function bytesBeforePlay(browser: Browser, url: string): Promise<Transfer> {
  const visits: Transfer[] = [];
  for (const initScript of Object.values(RENDERERS)) visits.push(await firstVisit(browser, url, initScript));
  return visits.reduce((most, visit) => (visit.total > most.total ? visit : most));
}
