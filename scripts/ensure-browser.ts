import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium, findTestBrowser } from './chromium.ts';

const isRootOnDebian =
  process.getuid?.() === 0 &&
  existsSync('/etc/os-release') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (!findChromium()) {
  console.log('The browser tests need Chromium, and none is installed. Getting it now.');
  const command = isRootOnDebian
    ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium chromium-headless-shell fonts-dejavu-core'
    : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit' });
}
console.log(`Testing in ${findTestBrowser()}`);
