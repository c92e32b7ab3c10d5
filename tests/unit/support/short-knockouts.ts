import { inRound, largestBet } from '../../../src/core/engine/index.ts';
import { hint } from '../../../src/core/strategy/index.ts';
import { createTournament, playTournament, standings } from '../../../src/core/tournament/index.ts';
import { openTournament } from '../../../src/features/tournament/table/saving.ts';

/** A cut, a cut and a duel: all that a room has, in three rounds. */
export const SHORT = { rounds: 3, cuts: [1, 2] };

/** Bets the same in every round, and plays the chart. */
export const flat =
  (bet) =>
  ({ game }) =>
    inRound(game) ? { move: hint(game) } : { move: 'deal', bet: Math.min(bet, largestBet(game.chips)) };

/** The first tournament that goes as wanted when played by `policy`, through the package's own calls. */
export function storyThat(isWanted, policy, { format = SHORT, room = 0 } = {}) {
  for (let number = 1; number < 400; number++) {
    const seed = number.toString(16).padStart(32, '0');
    let tournament = createTournament({ room, seed, format });
    const turns = [];
    while (standings(tournament).place === null) {
      turns.push({ at: tournament, command: policy(tournament) });
      ({ tournament } = playTournament(tournament, turns.at(-1).command));
    }
    const story = { turns, end: tournament, place: standings(tournament).place };
    if (isWanted(story)) return story;
  }
  throw new Error('No tournament went that way.');
}

export async function toADecision(tab) {
  for (let presses = 0; presses < 4; presses++)
    if (['pause', 'choice'].includes(tab.table.controls.value.type) && !tab.table.panel.value)
      await tab.play('enter');
}

export async function obey(tab, { move, bet }) {
  await toADecision(tab);
  if (move === 'deal') tab.table.editBets({ type: 'set', amount: bet });
  await tab.play(move === 'deal' ? 'enter' : move);
}

/** Plays a story at the table as its room's own tournament, to its end or for so many turns. */
export async function playStory(tab, { turns }, count = turns.length, key = 'emerald') {
  const { seed, format, people, bets } = turns[0].at;
  const untouched = { toBeat: null, wasHelped: false, time: 0, rounds: [], decisions: [], end: null };
  await openTournament(tab.store, key).write(() => ({
    state: { room: key, seed, format, people, bets, ...untouched },
  }));
  await tab.start('tournament', { key });
  for (const { command } of turns.slice(0, count)) await obey(tab, command);
  await toADecision(tab);
  return tab;
}
