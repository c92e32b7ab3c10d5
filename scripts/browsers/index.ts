import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { build } from 'vite';
import { CHECKS } from './checks.ts';
import { openFirefox } from './firefox.ts';
import { serveSite } from './site.ts';
import { Visitor } from './visitor.ts';
import { openWebKit } from './webkit.ts';

const SCREENSHOTS = 'test-results/browsers';
const BROWSERS = new Map(Object.entries({ firefox: openFirefox, webkit: openWebKit }));
const asked = process.argv.slice(2);

// Both browsers need a display for WebGL.
if (process.platform === 'linux' && !process.env.DISPLAY) {
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const { status, error } = spawnSync('xvfb-run', ['-a', '-s', '-screen 0 1400x1100x24', ...again], {
    stdio: 'inherit',
  });
  if (error) console.error('There is no display and no xvfb-run. On Debian: apt-get install xvfb');
  process.exit(status ?? 1);
}

await build({ logLevel: 'warn' });
mkdirSync(SCREENSHOTS, { recursive: true });
const site = await serveSite();

function fail(what: string, error: unknown): void {
  console.error(`${what}: FAILED. ${(error as Error).message}`);
  process.exitCode = 1;
}

for (const name of asked.length > 0 ? asked : BROWSERS.keys()) {
  try {
    const open = BROWSERS.get(name);
    if (!open) throw new Error(`The browsers are ${[...BROWSERS.keys()].join(' and ')}.`);
    const browser = await open();
    const visitor = new Visitor(browser, `${SCREENSHOTS}/${name}`);
    for (const [what, check] of Object.entries(CHECKS)) {
      try {
        await check(visitor, site);
        await visitor.expectNoErrors();
        console.log(`${name}, ${what}: passed.`);
      } catch (error) {
        fail(`${name}, ${what}`, error);
        await visitor.shoot('failure');
      }
    }
    await browser.close();
  } catch (error) {
    fail(name, error);
  }
}
console.log(`The screenshots are in ${SCREENSHOTS}.`);
site.close();
