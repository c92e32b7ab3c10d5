import { expect } from 'vitest';
import { crownBackup, stageEndingIn } from '../support/crown-saves.ts';
import { idle, readBackup } from '../support/headless.ts';

const WON_STAGES = [0, 1, 2].map((stage) => stageEndingIn(stage, 1).lastMove);
const { crown: _, ...ROYAL } = WON_STAGES[2];

/** The random walk's steps in the Crown. Each is [weight, what the player does]. */
export const crownSteps = (pick) => ({
  // Left to itself, a walk would never win Royal.
  nearTheCrown: [
    0.4,
    async (tab) => {
      const activities = { tournament: { royal: ROYAL, crown: pick(WON_STAGES) } };
      const backup = { ...JSON.parse(crownBackup()), tournaments: {}, activities };
      await tab.saves.restore(await readBackup(new Blob([JSON.stringify(backup)])));
      for (const key of ['royal', 'crown']) {
        if (!tab.store.activities.all.value.tournament[key]) return;
        await tab.start('tournament', { key });
        tab.table.move('stand');
        await idle();
      }
    },
  ],
  crown: [1, (tab) => tab.start('tournament', { crown: true })],
  crownPage: [0.2, ({ navigation }) => void navigation.open('tournaments', 'crown')],
});

/** There is one crown for each attempt whose final was won. */
export async function expectCrownsToAddUp({ store }) {
  const { entries } = await store.lists.tournament.entries(1, store.lists.tournament.length.value);
  const won = entries.filter(({ crown, places }) => crown?.stage === 2 && places[0] === 1);
  expect(new Set(Object.keys(store.values.tournaments.current.value.crowns))).toEqual(
    new Set(won.map(({ crown }) => crown.seed)),
  );
}
