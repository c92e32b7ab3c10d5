import { defineConfig } from '@playwright/test';
import { findTestBrowser, launchOptions } from './scripts/chromium.ts';

/** These need what only the whole browser has, such as a private window's rules and frames in processes of their own. */
const IN_WHOLE_BROWSER = ['portal.spec.ts'];
/** These start first, so that none is left running by itself at the end. */
const LONGEST = ['wording.spec.ts', 'large-print.spec.ts'];

// Without hinting, the headless shell sets text as wide as the whole browser does.
const launch = launchOptions('--host-resolver-rules=MAP tablet.test 127.0.0.1', '--font-render-hinting=none');
const inShell = { ...launch, executablePath: findTestBrowser() };

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  // A test waits about as long as it works, so four keep two cores busy.
  workers: 4,
  reporter: 'list',
  // Generous, since software WebGL on a busy machine is slow. No test measures time.
  timeout: 150_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'long', testMatch: LONGEST, use: { launchOptions: inShell } },
    { name: 'whole', testMatch: IN_WHOLE_BROWSER, use: { launchOptions: launch } },
    { name: 'shell', testIgnore: [...LONGEST, ...IN_WHOLE_BROWSER], use: { launchOptions: inShell } },
  ],
  use: {
    viewport: { width: 800, height: 450 },
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    // Most tests are about what happens, and it happens sooner without motion. The others turn it back on.
    contextOptions: { reducedMotion: 'reduce' },
  },
});
