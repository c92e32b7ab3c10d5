import { inRound, largestBet, viewFor } from '../../../src/core/engine/index.ts';
import { hint } from '../../../src/core/strategy/index.ts';
import { playerToAct, waitsToBeWatched } from '../../../src/core/tournament/standings.ts';
import { COLOURS } from '../../../src/features/tournament/own/friend.ts';
import { idle } from './headless.ts';
import { SHORT } from './short-knockouts.ts';

/** A game of one's own as it is stored. With no names it is one person's. */
export const ownSetup = (names, number, changes = {}) => ({
  room: 'emerald',
  seed: number.toString(16).padStart(32, '0'),
  format: SHORT,
  people: Math.max(1, names.length),
  toBeat: null,
  own: { friends: names.map((name, player) => ({ name, colour: COLOURS[player] })), hasHints: true },
  ...changes,
});

/** Each person bets the same in every round, and plays the chart. */
export const byPlayer = (bets) => (tournament) => {
  const [{ game }, player] = [tournament, playerToAct(tournament)];
  return inRound(game)
    ? { move: hint(game) }
    : { move: 'deal', bet: Math.min(bets[player], largestBet(viewFor(game, player).chips)) };
};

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

export async function playOwn(tab, setup, policy = byPlayer([100, 200, 300, 50])) {
  await tab.start('tournament', { key: 'own', setup });
  return playToTheEnd(tab, policy);
}
