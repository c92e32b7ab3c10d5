import { deepStrictEqual } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Driver, waitFor } from './driver.ts';

/** Long enough for a panel to come in, and for the game to take the next press as a new one. */
const PAUSE_MS = 800;

/** Plays the game in one browser, by the names that a player sees. */
export class Visitor {
  readonly browser: Driver;
  private readonly screenshotPrefix: string;
  private shots = 0;

  constructor(browser: Driver, screenshotPrefix: string) {
    this.browser = browser;
    this.screenshotPrefix = screenshotPrefix;
  }

  async open(url: string): Promise<void> {
    await this.browser.goto(url);
    if (await this.browser.evaluate(`!!document.querySelector('iframe')`)) await this.browser.enterFrame();
    await this.browser.evaluate(`(window.errors = [], ['error', 'unhandledrejection'].forEach((type) =>
      addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)))))`);
    await this.until('the game to load', `document.querySelector('#notice').dataset.state === 'ready'`);
  }

  until<Result>(wanted: string, expression: string): Promise<NonNullable<Result>> {
    return waitFor(wanted, () => this.browser.evaluate<Result>(expression));
  }

  ready(): Promise<unknown> {
    return this.until('the controls', `!!document.querySelector('.dock [aria-disabled=false]')`);
  }

  textOf(name: string): Promise<string> {
    return this.browser.evaluate(`document.querySelector('[aria-label=${name}]').textContent`);
  }

  async chips(): Promise<number> {
    await this.ready();
    return parseFloat((await this.textOf('Chips')).replaceAll(',', ''));
  }

  click(...names: string[]): Promise<void> {
    return this.pressButtons('click', names);
  }

  tap(...names: string[]): Promise<void> {
    return this.pressButtons('tap', names);
  }

  async shoot(name: string): Promise<void> {
    await sleep(PAUSE_MS);
    writeFileSync(`${this.screenshotPrefix}-${++this.shots}-${name}.png`, await this.browser.screenshot());
  }

  async expectNoErrors(): Promise<void> {
    deepStrictEqual(await this.browser.evaluate('errors'), []);
  }

  private async pressButtons(way: 'click' | 'tap', names: string[]): Promise<void> {
    for (const name of names) {
      const [x, y] = await this.until<[number, number]>(
        `the button ${name}`,
        `[...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button:not([aria-disabled=true])')]
          .filter((button) => (button.getAttribute('aria-label') ?? (button.querySelector('.lesson-words') ?? button).textContent).trim().startsWith('${name}'))
          .filter((button) => button.getBoundingClientRect().width > 0)
          .slice(0, 1)
          .map((button) => (button.scrollIntoView({ block: 'nearest' }), button.getBoundingClientRect()))
          .map((box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round))[0]`,
      );
      await this.browser[way](x, y);
      await sleep(PAUSE_MS);
    }
  }
}
