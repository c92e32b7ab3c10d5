import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import sirv from 'sirv';
import { build } from 'vite';
import { serveLocally } from '../local-server.ts';
import { openFirefox } from './firefox.ts';
import { visit } from './visit.ts';
import { openWebKit } from './webkit.ts';

const SCREENSHOTS = 'test-results/browsers';

// Both browsers need a display for WebGL.
if (process.platform === 'linux' && !process.env.DISPLAY) {
  const again = [process.execPath, ...process.execArgv, process.argv[1]!];
  const { status, error } = spawnSync('xvfb-run', ['-a', '-s', '-screen 0 1400x1100x24', ...again], {
    stdio: 'inherit',
  });
  if (error) console.error('There is no display and no xvfb-run. On Debian: apt-get install xvfb');
  process.exit(status ?? 1);
}

await build({ logLevel: 'warn' });
mkdirSync(SCREENSHOTS, { recursive: true });
const server = await serveLocally(sirv('dist'));
for (const [name, open] of Object.entries({ firefox: openFirefox, webkit: openWebKit })) {
  try {
    const browser = await open();
    await visit(browser, server.url, `${SCREENSHOTS}/${name}`).finally(() => browser.close());
    console.log(`${name}: played. Its screenshots are in ${SCREENSHOTS}.`);
  } catch (error) {
    console.error(`${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
server.close();
