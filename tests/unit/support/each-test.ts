import { afterAll, afterEach, beforeEach, expect, vi } from 'vitest';
import { browser, idle, newBrowser } from './headless.ts';

// A worker imports headless.ts once for all its files, and runs this again for each.

beforeEach(() => {
  newBrowser();
  vi.stubGlobal('reportError', (error) => browser.faults.push(error));
});

afterEach(async () => {
  await idle();
  expect(browser.faults).toEqual([]);
});

afterAll(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});
