import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const WINDOWS_FOLDERS = [
  process.env.PROGRAMFILES,
  process.env['PROGRAMFILES(X86)'],
  process.env.LOCALAPPDATA,
];

export const onPath = (command: string): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find((path) => existsSync(path));

/** The Chrome or Chromium to test in: `CHROME_PATH`, else an installed one, else Playwright's own. */
export const findChromium = (): string | undefined =>
  process.env.CHROME_PATH ??
  [
    ...COMMANDS.map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...WINDOWS_FOLDERS.map((folder) => folder && join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));

/** The headless shell is Chromium without its windows and menus, which a browser would build anew for every test. */
export const findTestBrowser = (): string | undefined =>
  process.env.CHROME_PATH ?? onPath('chromium-headless-shell') ?? findChromium();

/** Software WebGL lets a machine with no GPU run the same renderer as a player's. */
export const launchOptions = (...args: string[]): { executablePath: string | undefined; args: string[] } => ({
  executablePath: findChromium(),
  args: ['--enable-unsafe-swiftshader', '--disable-quic', ...args],
});

export const shellOptions: typeof launchOptions = (...args) => ({
  ...launchOptions(...args),
  executablePath: findTestBrowser(),
});
