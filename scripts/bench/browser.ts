import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type BrowserContextOptions, chromium, type Locator, type Page } from '@playwright/test';
import { launchOptions } from '../chromium.ts';
import { serveLocally } from '../local-server.ts';

const TEXT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Opens a new on-disk profile beside the built game, which is served gzipped as a host would. */
export async function withGame<Result>(
  options: BrowserContextOptions,
  use: (page: Page, url: string) => Promise<Result>,
): Promise<Result> {
  const server = await serveLocally((request, response) => {
    const path = new URL(request.url!, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const [file, type] = [readFileSync(join('dist', path)), TEXT_TYPES[extname(path)]];
    if (type) response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' });
    response.end(type ? gzipSync(file) : file);
  });
  const profile = mkdtempSync(join(tmpdir(), 'soft-seventeen-'));
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions(),
    serviceWorkers: 'block',
    ...options,
  });
  try {
    const page = context.pages()[0]!;
    page.setDefaultTimeout(300_000);
    await page.addInitScript({ path: new URL('./probe.js', import.meta.url).pathname });
    return await use(page, `${server.url}/`);
  } finally {
    await context.close();
    server.close();
    rmSync(profile, { recursive: true, force: true });
  }
}

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });

/** Makes `count` moves by clicking the main button, letting every animation run to its end. */
export async function tapThrough(page: Page, count: number): Promise<void> {
  const untilReady = (): Promise<unknown> =>
    page.waitForFunction('probe.nextButton()', null, { polling: 100 });
  await untilReady();
  for (let tap = 0; tap < count; tap++) {
    const { x, y } = await page.evaluate<{ x: number; y: number }>('probe.nextButton()');
    await page.mouse.click(x, y);
    await page.waitForTimeout(100);
    await untilReady();
  }
}
