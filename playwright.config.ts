import { defineConfig } from '@playwright/test';
import { launchOptions, shellOptions } from './scripts/chromium.ts';

/** Only the whole browser has a private window's rules for storage. */
const IN_WHOLE_BROWSER = /it plays over plain http/;
/** These start first, so that none is left running by itself at the end. */
const LONGEST = ['wording.spec.ts', 'large-print.spec.ts'];

const ARGS = [
  '--host-resolver-rules=MAP tablet.test 127.0.0.1',
  // As in the whole browser, text is set unhinted and another site's frame has a process of its own.
  '--font-render-hinting=none',
  '--site-per-process',
];
const inShell = shellOptions(...ARGS);

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  // A test waits longer than it works, so it takes six to keep two cores busy.
  workers: 6,
  reporter: 'list',
  // Generous, since software WebGL on a busy machine is slow. No test measures time.
  timeout: 150_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'long', testMatch: LONGEST, timeout: 240_000, use: { launchOptions: inShell } },
    { name: 'whole', grep: IN_WHOLE_BROWSER, use: { launchOptions: launchOptions(...ARGS) } },
    { name: 'shell', testIgnore: LONGEST, grepInvert: IN_WHOLE_BROWSER, use: { launchOptions: inShell } },
  ],
  use: {
    viewport: { width: 800, height: 450 },
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    // Most tests are about what happens, and it happens sooner without motion. The others turn it back on.
    contextOptions: { reducedMotion: 'reduce' },
  },
});
