import type { Page } from '@playwright/test';
import type { Command } from '../../src/core/engine/index.ts';
import {
  createTournament,
  playTournament,
  ROOMS,
  standings,
  suggest,
} from '../../src/core/tournament/index.ts';
import { challengeCode } from '../../src/model/links/challenge.ts';
import { MOVE_KEYS } from '../../src/table/scene/keys.ts';
import { button, playKeys, TABLET, untilReady, withGame } from './browser.ts';
import type { Figure } from './figures.ts';
import { animatedMarks, named, traceOf } from './trace.ts';

const THROTTLE = 4;
const LONGEST_MS = 100;

/** Against a 6, two computer players and then the player each split to four hands. */
const FIVE_SPOTS =
  '?company=4&cards=8S,8H,7S,9S,9H,6C,8D,8C,7D,TD,TH,TC,8S,8H,JS,JH,JD,JC,8D,8C,QS,QH,QD,QC,7H,7C,4S,TS,KH,KD,KC,KS';
const FIVE_SPOT_KEYS = ['Enter', 'p', 'p', 'p', 'd', 's', 's', 's', 'Enter'];

/** Two cuts and a duel, against the rivals who think longest. */
const KNOCKOUT = { room: ROOMS.length - 1, format: { rounds: 3, cuts: [1, 2] } };

/** The first that the hint wins, with the dealer drawing in the last round. */
function wonKnockout(): { seed: string; commands: Command[] } {
  for (let number = 0; ; number++) {
    const [seed, commands] = [String(number).padStart(32, '0'), [] as Command[]];
    let tournament = createTournament({ ...KNOCKOUT, seed });
    while (standings(tournament).place === null) {
      commands.push(suggest(tournament));
      ({ tournament } = playTournament(tournament, commands.at(-1)!));
    }
    const { dealer, spots } = tournament.game.round!;
    if (standings(tournament).place === 1 && spots.length === 2 && dealer.length > 2)
      return { seed, commands };
  }
}

async function playKnockout(page: Page, commands: Command[]): Promise<void> {
  for (const { move, bet } of commands) {
    await (move === 'deal' ? button(page, /^Deal/) : button(page, /^(Stand|No insurance)/)).waitFor();
    await untilReady(page);
    if (bet) await page.keyboard.type(String(bet));
    await page.waitForTimeout(600);
    await page.keyboard.press(move === 'deal' ? 'Enter' : MOVE_KEYS[move].toLowerCase());
    await page.locator('.dock.moving').waitFor();
    await page.locator('.dock:not(.moving)').waitFor();
  }
  await button(page, 'Review').waitFor();
}

/** In a first visit, from when the table is ready and has fetched the rest of the game. */
const longestTask = (name: string, query: string, play: (page: Page) => Promise<void>): Promise<Figure[]> =>
  withGame({ viewport: TABLET.viewport }, async (page, url) => {
    await page.goto(url + query, { waitUntil: 'networkidle' });
    await button(page, 'Play').click();
    await untilReady(page);
    await page.evaluate('probe.recording = true');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
    const events = await traceOf(page, () => play(page));
    const { tid } = animatedMarks(events)[0]!;
    const tasks = named(events, 'RunTask').filter((task) => task.tid === tid);
    const longest = (time: 'dur' | 'tdur'): number =>
      tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000;
    return [
      {
        measure: `${name}: longest task, ${THROTTLE} times slower`,
        value: longest('dur'),
        unit: 'ms',
        limit: LONGEST_MS,
      },
      { measure: `${name}: the same in processor time`, value: longest('tdur'), unit: 'ms' },
    ];
  });

export async function benchTasks(): Promise<Figure[]> {
  const { seed, commands } = wonKnockout();
  const challenge = `?challenge=${challengeCode({ ...KNOCKOUT, seed, place: 2, chips: 900 })}`;
  return [
    ...(await longestTask('Five spots with splits', FIVE_SPOTS, (page) => playKeys(page, ...FIVE_SPOT_KEYS))),
    ...(await longestTask('Two cuts and a duel', challenge, (page) => playKnockout(page, commands))),
  ];
}
