import type { Work } from '../../src/core/strategy/types.ts';
import { sum } from '../../src/core/sum.ts';
import { ROOMS } from '../../src/core/tournament/rooms.ts';
import { emptyTournament } from '../../src/core/tournament/setup.ts';
import { playerToAct } from '../../src/core/tournament/standings.ts';
import { deciding } from '../../src/core/tournament/thinking/decide.ts';
import { takeTurn } from '../../src/core/tournament/turn.ts';
import { type Figure, percentile } from './figures.ts';

const TOURNAMENTS_PER_ROOM = 10;

/** The work's result, and the milliseconds between its pauses. */
function timed<Result>(work: Work<Result>): { result: Result; slices: number[] } {
  const slices: number[] = [];
  for (;;) {
    const start = performance.now();
    const step = work.next();
    slices.push(performance.now() - start);
    if (step.done) return { result: step.value, slices };
  }
}

export function benchRivals(): Figure[] {
  const decisions: { player: number; isBet: boolean; slices: number[] }[] = [];
  for (let index = 0; index < TOURNAMENTS_PER_ROOM * ROOMS.length; index++) {
    let tournament = emptyTournament({ room: index % ROOMS.length, seed: `bench ${index}` });
    for (let player; (player = playerToAct(tournament)) !== null;) {
      const { result, slices } = timed(deciding(tournament));
      decisions.push({ player, isBet: result.move === 'deal', slices });
      tournament = takeTurn(tournament, result).tournament;
    }
  }
  const figure = (measure: string, some: typeof decisions): Figure => {
    const times = some.map(({ slices }) => sum(slices));
    return { measure: `${measure}, 95th percentile`, value: percentile(times, 0.95), unit: 'ms', limit: 100 };
  };
  const rivals = decisions.filter(({ player }) => player !== 0);
  const hints = decisions.filter(({ player }) => player === 0);
  const searches = decisions.filter(({ slices }) => slices.length > 1);
  return [
    figure('A rival’s decision', rivals),
    figure(
      'A rival’s decision that needs a search',
      searches.filter(({ player }) => player !== 0),
    ),
    figure('A hint', hints),
    figure(
      'A hint for a bet',
      hints.filter(({ isBet }) => isBet),
    ),
    {
      measure: 'Work between two pauses of a search, 99th percentile',
      value: percentile(
        searches.flatMap(({ slices }) => slices),
        0.99,
      ),
      unit: 'ms',
      limit: 8,
    },
  ];
}
