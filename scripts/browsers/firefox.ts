import { type KeyInput, launch } from 'puppeteer-core';
import { onPath } from '../chromium.ts';
import { type Driver, waitFor, WINDOW } from './driver.ts';

export async function openFirefox(): Promise<Driver> {
  const executablePath = onPath('firefox-esr') ?? onPath('firefox');
  if (!executablePath) throw new Error('Firefox is not installed. On Debian: apt-get install firefox-esr');
  // Headless, it has no WebGL.
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  let frame = page.mainFrame();
  return {
    goto(url) {
      frame = page.mainFrame();
      return page.goto(url);
    },
    enterFrame: async () =>
      (frame = await waitFor('the frame', async () => page.mainFrame().childFrames().at(-1))),
    evaluate: <Result>(expression: string) => frame.evaluate(expression) as Promise<Result>,
    click: (x, y) => page.mouse.click(x, y),
    tap: (x, y) => page.touchscreen.tap(x, y),
    chooseFile: async (path) => (await frame.$('input[type=file]'))!.uploadFile(path),
    press: (key) => page.keyboard.press(key as KeyInput),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
