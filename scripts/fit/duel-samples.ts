import { MAX_BET, MIN_BET, RULE_OPTIONS } from '../../src/core/engine/index.ts';
import { ROOMS } from '../../src/core/tournament/rooms.ts';
import { chartOf } from '../../src/core/tournament/thinking/charts.ts';
import { dealerEnds, freeSpot } from '../../src/core/tournament/thinking/deals.ts';
import { Duel, DUEL_NETWORK } from '../../src/core/tournament/thinking/duel-bets.ts';
import {
  CARDS,
  chanceOfCard,
  EndlessTable,
  keptByTable,
  ONE_BET,
  tableOf,
} from '../../src/core/tournament/thinking/endless-table.ts';
import { INSURANCE } from '../../src/core/tournament/thinking/profits.ts';
import type { Random } from './random.ts';
import type { Sample } from './train.ts';

interface Side {
  chips: number;
  bet: number;
}

/** Whoever bet first now bets last in the extra round, which is worth about this much between experts. */
const FIRST_IF_TIED = 0.55;

/** Two who go broke with equal chips both win. */
const secondsChance = (first: number, second: number): number =>
  first === second && first >= MIN_BET ? 1 - FIRST_IF_TIED : +(second >= first);

const openings = keptByTable((table, key) =>
  freeSpot(table, key >> 2, (key & 1) > 0, key & 2 ? INSURANCE : undefined),
);

/** The first player's chance with both playing perfectly, by the second's first cards and then their own. */
function chancesByHands(table: EndlessTable, upcard: number, sides: Side[], insures: boolean[]): number[][] {
  const [first, second] = sides.map(({ chips, bet }, turn) => {
    const canDouble = (insures[turn] ? 2.5 : 2) * bet <= chips;
    const opening = openings(table, upcard * 4 + 2 * +insures[turn]! + +canDouble);
    const purses = opening.leaves.map(({ byEnd }) => byEnd.map((each) => chips + (bet * each) / ONE_BET));
    return { ...opening, purses };
  });
  const ends = dealerEnds(table, upcard);
  const answered = first!.purses.map((own) => {
    second!.purses.forEach((other, leaf) => {
      let chance = 0;
      for (let end = 0; end < ends.length; end++)
        chance += ends[end]! * secondsChance(own[end]!, other[end]!);
      second!.tree.values[leaf] = chance;
    });
    second!.tree.solve();
    return second!.hands.map(({ node }) => 1 - second!.tree.values[node]!);
  });
  return second!.hands.map((_, hand) => {
    answered.forEach((chances, leaf) => (first!.tree.values[leaf] = chances[hand]!));
    first!.tree.solve();
    return first!.hands.map(({ node }) => first!.tree.values[node]!);
  });
}

/** Over every deal, with insurance taken as well as it can be. */
export function solveDuel(table: EndlessTable, sides: Side[]): number {
  let total = 0;
  for (const upcard of CARDS) {
    const [own, other] = sides.map(({ chips, bet }) =>
      upcard === 1 && table.rules.insurance && 1.5 * bet <= chips ? [false, true] : [false],
    );
    const byAnswers = own!.map((one) =>
      other!.map((two) => chancesByHands(table, upcard, sides, [one, two])),
    );
    const { hands } = openings(table, upcard * 4);
    hands.forEach((second, row) =>
      hands.forEach((first, column) => {
        let best = 0;
        for (const answers of byAnswers)
          best = Math.max(best, Math.min(answers[0]![row]![column]!, answers.at(-1)![row]![column]!));
        total += chanceOfCard(upcard) * first.chance * second.chance * best;
      }),
    );
  }
  return total;
}

/** Half at the rooms' tables, and half at others. */
export function duelSamples(count: number, random: Random): Sample[] {
  const tables = ROOMS.map(({ rules }) => tableOf(rules));
  const others = Array.from({ length: 40 }, () => {
    const rules = Object.entries(RULE_OPTIONS).map(([name, values]) => [name, random.pick<unknown>(values)]);
    return new EndlessTable(Object.fromEntries(rules), chartOf(ROOMS[0]!.rules));
  });
  return Array.from({ length: count }, () => {
    const table = random.pick(random.pick([tables, others]));
    const first = 300 + 5 * random.below(300);
    const second = Math.max(
      100,
      first + random.pick([1, -1]) * 2.5 * random.below(random.pick([20, 100, 200, 400])),
    );
    const duel = new Duel(table, first, second);
    const anyBet = (chips: number): number => {
      const most = Math.min(chips, MAX_BET);
      return random.below(6) === 0 ? most - (most % 5) : MIN_BET + 5 * random.below(Math.floor(most / 5) - 1);
    };
    const [bet, answer] = [anyBet(first), anyBet(second)];
    duel.describe(bet, answer, 'lost');
    const inputs = Float32Array.from(DUEL_NETWORK.inputs);
    return {
      inputs,
      chance: solveDuel(table, [
        { chips: first, bet },
        { chips: second, bet: answer },
      ]),
    };
  });
}
