import { waitsToBeWatched } from '../../../src/core/tournament/standings.ts';
import { STEADY } from './friends-backup.ts';
import { idle } from './headless.ts';

/** Plays the game at the table to its ending's card, without the presses between turns. Gives its record. */
export async function playToTheEnd(tab, policy) {
  const { played } = tab.table.activity.value;
  for (let state = played.state.value; !state.record; state = played.state.value) {
    if (state.game.round?.phase === 'over') played.nextRound();
    else if (waitsToBeWatched(state.tournament)) await played.watch(state, 'next');
    else await played.play(state, await policy(state.tournament));
  }
  await idle();
  if (!tab.table.panel.value) tab.table.controls.value.goOn();
  return tab.table.panel.value.record;
}

export async function playOwn(tab, setup, policy = STEADY) {
  await tab.start('tournament', { key: 'own', setup });
  return playToTheEnd(tab, policy);
}
