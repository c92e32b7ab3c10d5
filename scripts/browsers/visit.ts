import { deepStrictEqual } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Driver, waitFor } from './driver.ts';

const PANEL_ENTRY_MS = 800;
/** Generous, since the first frames of software WebGL are slow. */
const TITLE_DEAL_MS = 3000;

/** Plays a split round from a practice link, looks at the dialogs and the record, and reloads a saved deal. */
export async function visit(browser: Driver, url: string, screenshotPrefix: string): Promise<void> {
  const until = <Result>(wanted: string, expression: string): Promise<NonNullable<Result>> =>
    waitFor(wanted, () => browser.evaluate<Result>(expression));
  const ready = (): Promise<unknown> =>
    until('the controls', `!!document.querySelector('.dock [aria-disabled=false]')`);
  const textOf = (name: string): Promise<string> =>
    browser.evaluate(`document.querySelector('[aria-label=${name}]').textContent`);

  async function click(name: string): Promise<void> {
    const [x, y] = await until<[number, number]>(
      `the button ${name}`,
      `[...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button:not([aria-disabled=true])')]
        .filter((button) => (button.ariaLabel ?? button.textContent).startsWith('${name}'))
        .map((button) => button.getBoundingClientRect())
        .filter((box) => box.width > 0)
        .map((box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round))[0]`,
    );
    await browser.click(x, y);
    await sleep(PANEL_ENTRY_MS);
  }

  let shots = 0;
  async function shoot(name: string): Promise<void> {
    await sleep(PANEL_ENTRY_MS);
    writeFileSync(`${screenshotPrefix}-${++shots}-${name}.png`, await browser.screenshot());
  }

  await browser.goto(`${url}/?table=casino&bet=25&cards=8H,6C,8S,KD,3D,QH,JC,9S`);
  await browser.evaluate(`(window.errors = [], ['error', 'unhandledrejection'].forEach((type) =>
    addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)))))`);
  await until('the table to load', `document.querySelector('#notice').dataset.state === 'ready'`);
  await sleep(TITLE_DEAL_MS);
  await shoot('notice');
  for (const name of ['Play', 'Deal', 'Split', 'Hint']) await click(name);
  await shoot('hint');
  await browser.press('d');
  await click('Stand');
  await ready();
  await shoot('result');
  // The dealer busts: the doubled hand wins 50 and the other 25.
  deepStrictEqual((await textOf('Chips')).split(' ')[0], '1,075');
  for (const name of ['Settings', 'How to play']) {
    await click(name);
    await shoot(name.toLowerCase().replaceAll(' ', '-'));
    await click('Close');
  }
  await click('Record');
  await shoot('record');
  deepStrictEqual(await browser.evaluate('errors'), []);

  await browser.goto(url);
  await click('Play');
  await click('Deal');
  await ready();
  const dealt = await textOf('Table');
  await browser.goto(url);
  await ready();
  deepStrictEqual(await textOf('Table'), dealt);
  await shoot('reloaded');
}
