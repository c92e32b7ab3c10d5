import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Generous, since software WebGL on a busy machine is slow. No test measures time.
  timeout: 150_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions('--host-resolver-rules=MAP tablet.test 127.0.0.1'),
    viewport: { width: 800, height: 450 },
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    // Most tests are about what happens, and it happens sooner without motion. The others turn it back on.
    contextOptions: { reducedMotion: 'reduce' },
  },
});
