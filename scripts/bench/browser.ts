import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type BrowserContextOptions, chromium, type Locator, type Page } from '@playwright/test';
import { DOUBLE_PRESS_MS } from '../../src/platform/ui/double-press.ts';
import { findChromium } from '../chromium.ts';
import { serveLocally } from '../local-server.ts';

const TEXT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export const TABLET = { viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 };

/**
 * Opens a new on-disk profile beside the built game, which is served gzipped as a host would. `BENCH_BUILD` names
 * another build's folder to measure. `prepare` has the profile first, in a browser of its own.
 */
export async function withGame<Result>(
  options: BrowserContextOptions,
  use: (page: Page, url: string) => Promise<Result>,
  prepare?: (page: Page, url: string) => Promise<void>,
): Promise<Result> {
  const server = await serveLocally((request, response) => {
    const path = new URL(request.url!, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const source = join(process.env.BENCH_BUILD ?? 'dist', path);
    if (!existsSync(source)) return void response.writeHead(404).end();
    const [file, type] = [readFileSync(source), TEXT_TYPES[extname(path)]];
    if (type) response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' });
    response.end(type ? gzipSync(file) : file);
  });
  const profile = mkdtempSync(join(tmpdir(), 'soft-seventeen-'));
  const visit = async <Outcome>(work: (page: Page, url: string) => Promise<Outcome>): Promise<Outcome> => {
    const context = await chromium.launchPersistentContext(profile, {
      executablePath: findChromium(),
      // The test runner adds this flag, which a player's browser lacks.
      ignoreDefaultArgs: ['--enable-unsafe-swiftshader'],
      serviceWorkers: 'block',
      ...options,
    });
    const page = context.pages()[0]!;
    page.setDefaultTimeout(300_000);
    await page.addInitScript({ path: new URL('./probe.js', import.meta.url).pathname });
    return work(page, `${server.url}/`).finally(() => context.close());
  };
  try {
    if (prepare) await visit(prepare);
    return await visit(use);
  } finally {
    server.close();
    rmSync(profile, { recursive: true, force: true });
  }
}

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });

/** Gives the page `memory`, from memory-probe.js. */
export async function countPictures(page: Page): Promise<void> {
  await page.addInitScript({ path: new URL('./memory-probe.js', import.meta.url).pathname });
}

export const untilReady = (page: Page): Promise<unknown> =>
  page.waitForFunction('probe.nextButton()', null, { polling: 100 });

/** Presses each key, letting every animation run to its end. */
export async function playKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await untilReady(page);
    await page.keyboard.press(key);
    await page.waitForTimeout(300);
    await untilReady(page);
  }
}

/** Makes `count` moves by clicking the main button, letting every animation run to its end. */
export async function tapThrough(page: Page, count: number): Promise<void> {
  await untilReady(page);
  for (let tap = 0; tap < count; tap++) {
    const { x, y } = await page.evaluate<{ x: number; y: number }>('probe.nextButton()');
    await page.mouse.click(x, y);
    await page.waitForTimeout(100);
    await untilReady(page);
  }
}

/** The milliseconds from each of `count` clicks to the first frame that shows it. Their animations are then skipped. */
export async function timeTaps(page: Page, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) {
    await page.waitForTimeout(DOUBLE_PRESS_MS);
    await untilReady(page);
    const { x, y } = await page.evaluate<{ x: number; y: number }>('probe.watchTap(), probe.nextButton()');
    // The pointer's move waits for a frame, so presses of one length would all end at the same point between two.
    await page.mouse.click(x, y, { delay: 50 + ((times.length * 7) % 17) });
    times.push(await page.evaluate<number>('probe.tap'));
    await page.waitForFunction('document.querySelector(".dock.moving")', null, { polling: 20 });
    await page.keyboard.press('x');
  }
  return times;
}
