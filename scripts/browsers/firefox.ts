import { type KeyInput, launch } from 'puppeteer-core';
import { onPath } from '../chromium.ts';
import { type Driver, WINDOW } from './driver.ts';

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
  return {
    goto: (url) => page.goto(url),
    evaluate: <Result>(expression: string) => page.evaluate(expression) as Promise<Result>,
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key as KeyInput),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
