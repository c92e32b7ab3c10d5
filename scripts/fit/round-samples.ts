import { finish } from '../../src/core/strategy/odds/work.ts';
import { betChances, chanceByChart, plainBets } from '../../src/core/tournament/thinking/bet-search.ts';
import { describe } from '../../src/core/tournament/thinking/estimate.ts';
import { isLate, type Position } from '../../src/core/tournament/thinking/position.ts';
import { afterBet, anyPosition, atOwnBet } from './positions.ts';
import type { Random } from './random.ts';
import type { Sample } from './train.ts';

/** One more input than the network has marks a rough sample, so that the fit learns how far those are off. */
const inputsOf = (position: Position, isRough = false): Float32Array =>
  Float32Array.of(...describe(position, 0).inputs, +isRough);

const bestByChart = (position: Position): number =>
  Math.max(...plainBets(position).map((bet) => chanceByChart(position, bet)));

/**
 * Rounds after which fewer are in, or only a duel's last is left. So their chances need no network of their own size.
 * Rough ones play the chart, and are about fifteen times quicker.
 */
export const decidingSamples = (players: number, count: number, isRough: boolean, random: Random): Sample[] =>
  Array.from({ length: count }, () => {
    const start = anyPosition((each) => each.playersIn === players && isLate(each), random);
    const position = atOwnBet(start, random);
    const chance = isRough ? bestByChart(position) : finish(betChances(position))[0]!.chance;
    return { inputs: inputsOf(start, isRough), chance };
  });

/**
 * The rounds before those, played by the hint. Each one's chance is its search's, corrected by how far the network was
 * from the search in the rounds that followed. That carries the truth back over many rounds, without the cards' luck.
 */
export function earlierSamples(players: number, count: number, random: Random): Sample[] {
  const samples: Sample[] = [];
  const isWanted = (each: Position): boolean => each.playersIn === players && !isLate(each);
  /** Gives the network's error. */
  function follow(start: Position | null): number {
    if (!start || !isWanted(start)) return 0;
    const [inputs, said] = [inputsOf(start), describe(start, 0).chance()];
    const position = atOwnBet(start, random);
    const best = finish(betChances(position))[0]!;
    const chance = best.chance + follow(afterBet(position, best.bet, random));
    samples.push({ inputs, chance });
    return chance - said;
  }
  while (samples.length < count) follow(anyPosition(isWanted, random));
  return samples;
}
