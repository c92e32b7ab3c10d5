import { expect } from 'vitest';
import { takeNews } from '../../../src/features/trophies/news.ts';
import { explain } from '../../../src/text/message.ts';
import { readBackup } from '../support/headless.ts';
import {
  backupWith,
  cabinetIn,
  earnedAfresh,
  earnedIn,
  THREE_BLACKJACKS,
} from '../support/trophy-support.ts';

/** The random walk's steps among the trophies. Each is [weight, what the player does]. */
export const trophySteps = () => ({
  // Left to itself, a walk would seldom be dealt a rare hand.
  luckyShoe: [
    0.3,
    async ({ saves }) => saves.restore(await readBackup(new Blob([backupWith(THREE_BLACKJACKS)]))),
  ],
  shelf: [
    1,
    async (tab) => {
      await tab.navigation.open('trophies');
      await earnedIn(tab).catch(explain);
      await takeNews(tab.store, cabinetIn(tab));
    },
  ],
});

export async function expectTrophiesToAddUp(tab) {
  expect(await earnedIn(tab)).toEqual(await earnedAfresh(tab));
}
