import { type HandMove, pointsOf, type RoundMove, type TableView } from '../../engine/index.ts';
import type { Work } from '../../strategy/types.ts';
import { sum } from '../../sum.ts';
import { Endings } from './endings.ts';
import {
  BLACKJACK,
  DEALER_ENDS,
  dealerChances,
  isNatural,
  RANK_POINTS,
  resultOf,
  totalOf,
} from './endless-table.ts';
import { modelOf, otherNets } from './other-hands.ts';
import { PLAYER_COUNT, type Position } from './position.ts';
import { sampleRounds } from './sample-rounds.ts';

/** Each legal move's chance of finishing first. */
export type MoveChances = Partial<Record<RoundMove, number>>;

/** For each way that the dealer can end. */
const ENDINGS = 128;
/** What leaving the chart must add to the chance: more while other rounds follow, which blur the estimate. */
const LEAST_GAIN = { lastRound: 0.01, earlier: 0.02, ever: 0.001 };
const CERTAIN = 1 - 1e-9;

const average = (values: number[]): number => sum(values) / values.length;

/**
 * The cards that the hand and the dealer may draw are summed exactly, and the hand is played on as best it can be.
 * The other hands, and the rounds to come, are sampled. `view` has any insurance already answered for this spot.
 */
function* handChances(position: Position, view: TableView): Work<MoveChances> {
  const samples = yield* sampleRounds(position.room);
  const { table } = samples;
  const { holeCard } = view.rules;
  const spot = view.spots[view.turn!]!;
  const inPlay = spot.hands[view.active ?? 0]!;
  const hand = modelOf(view, spot, inPlay, view.purses[spot.player]!);
  const endings = new Endings(samples, position, spot.player);

  const chances = dealerChances(view.rules, pointsOf(view.dealer[0]!), holeCard && view.phase === 'playing');
  const ends: { end: number; chance: number; nets: Float64Array }[] = [];
  for (const [index, end] of DEALER_ENDS.entries()) {
    if (chances[index] === 0) continue;
    ends.push({ end, chance: chances[index]!, nets: otherNets(table, position, view, end, ENDINGS) });
    yield;
  }

  /** For each of `ends`, its part of the chance of finishing first, when the hand makes so many bets. */
  function* partsWhen(result: (end: number, set: number) => number): Work<number[]> {
    const parts: number[] = [];
    for (const { end, chance, nets } of ends) {
      let wins = 0;
      for (let set = 0; set < ENDINGS; set++)
        wins += endings.afterRound(
          nets,
          set * PLAYER_COUNT,
          inPlay.bet * result(end, set),
          end * ENDINGS + set,
        );
      parts.push((chance * wins) / ENDINGS);
      yield;
    }
    return parts;
  }

  function* chanceByChart(firstMove: HandMove): Work<number> {
    const parts = yield* partsWhen((end, set) => {
      table.shuffle(-(end * ENDINGS + set));
      return table.play(hand, end, firstMove);
    });
    return sum(parts);
  }

  if (isNatural(hand)) return { stand: yield* chanceByChart('stand') };

  const partsByResult = new Map<number, number[]>();
  for (const result of table.allows(hand, 'double') ? [-2, -1, 0, 1, 2] : [-1, 0, 1])
    partsByResult.set(result, yield* partsWhen(() => result));

  function standing(total: number, bets: number): number {
    return sum(ends, ({ end }, index) => {
      // A peek finds the blackjack before the hand can be doubled.
      const result = end === BLACKJACK && holeCard ? -1 : bets * resultOf(total, end);
      return partsByResult.get(result)![index]!;
    });
  }

  const known = new Map<number, number>();
  function hitting(points: number, hasAce: boolean): number {
    const key = hasAce ? -points : points;
    if (!known.has(key))
      known.set(key, average(RANK_POINTS.map((card) => atBest(points + card, hasAce || card === 1))));
    return known.get(key)!;
  }

  function atBest(points: number, hasAce: boolean): number {
    const total = totalOf(points, hasAce);
    return Math.max(standing(total, 1), total < 21 ? hitting(points, hasAce) : 0);
  }

  const { points, hasAce } = hand;
  const moves: MoveChances = { stand: standing(totalOf(points, hasAce), 1) };
  if (table.allows(hand, 'hit')) moves.hit = hitting(points, hasAce);
  if (table.allows(hand, 'double'))
    moves.double = average(
      RANK_POINTS.map((card) => standing(totalOf(points + card, hasAce || card === 1), 2)),
    );
  for (const move of ['split', 'surrender'] as const)
    if (table.allows(hand, move)) moves[move] = yield* chanceByChart(move);
  return moves;
}

/** For the spot whose turn it is. */
export function* moveChances(position: Position, view: TableView): Work<MoveChances> {
  if (view.phase === 'playing') return yield* handChances(position, view);
  const spot = view.spots[view.turn!]!;
  const bet = spot.bet / 2;
  const insured = {
    ...view,
    purses: view.purses.with(spot.player, view.purses[spot.player]! - bet),
    spots: view.spots.with(view.turn!, { ...spot, insurance: { bet, net: null } }),
  };
  return {
    decline: Math.max(...Object.values(yield* handChances(position, view))),
    insure: Math.max(...Object.values(yield* handChances(position, insured))),
  };
}

/** The chart's move, unless another finishes first clearly more often. A small gain is clear near 0 and near 1. */
export function bestMove({ roundsLeft }: Position, chances: MoveChances, byChart: RoundMove): RoundMove {
  // The samples miss the rarest luck, so a second bet could put at risk a win that is certain without it.
  if ((byChart === 'double' || byChart === 'split') && roundsLeft === 1 && chances.stand! > CERTAIN)
    return 'stand';
  const chance = chances[byChart]!;
  const usual = roundsLeft === 1 ? LEAST_GAIN.lastRound : LEAST_GAIN.earlier;
  const leastGain = Math.max(LEAST_GAIN.ever, Math.min(usual, chance / 2, (1 - chance) / 2));
  const best = (Object.keys(chances) as RoundMove[]).reduce((one, other) =>
    chances[other]! > chances[one]! + Number.EPSILON ? other : one,
  );
  return chances[best]! - chance > leastGain ? best : byChart;
}
