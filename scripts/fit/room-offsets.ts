import { finish } from '../../src/core/strategy/odds/work.ts';
import { sum } from '../../src/core/sum.ts';
import type { USUAL_GAMES } from '../../src/core/tournament/rooms.ts';
import { emptyTournament } from '../../src/core/tournament/setup.ts';
import { FIGURES } from '../../src/core/tournament/styles.ts';
import { betChances } from '../../src/core/tournament/thinking/bet-search.ts';
import { describe } from '../../src/core/tournament/thinking/estimate.ts';
import { isLastOfDuel, type Position, positionOf } from '../../src/core/tournament/thinking/position.ts';
import { afterBet, atOwnBet } from './positions.ts';
import type { Random } from './random.ts';

/**
 * By rounds finished: what must be added to a network's log odds in one of the usual games, to be right on average where the hint
 * leads. The networks serve every format and line-up, and so can be a point or two off in one.
 */
export function roomOffsets(game: (typeof USUAL_GAMES)[number], count: number, random: Random): number[] {
  const byRound = Array.from({ length: game.format.rounds }, (): { said: number; error: number }[] => []);
  function follow(start: Position | null): number {
    if (!start || isLastOfDuel(start)) return 0;
    const said = describe(start, 0).chance();
    const position = atOwnBet(start, random);
    const { bet, chance } = finish(betChances(position))[0]!;
    const error = chance + follow(afterBet(position, bet, random)) - said;
    byRound[start.roundsFinished]!.push({ said, error });
    return error;
  }
  for (let index = 0; index < count; index++) {
    const rivals = game.rivals ?? random.shuffled(FIGURES).slice(0, 3);
    follow({
      ...positionOf(emptyTournament({ ...game, rivals, room: 0, seed: `offsets ${index}` })),
      toAct: 0,
    });
  }
  return byRound.map((met) => {
    const offset = sum(met, ({ error }) => error) / sum(met, ({ said }) => said * (1 - said));
    return Number((offset || 0).toFixed(3));
  });
}
