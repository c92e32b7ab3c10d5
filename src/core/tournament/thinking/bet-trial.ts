import { AfterRound } from './after-round.ts';
import { chartSpot, dealerEnds, spotKey, ownSpot, resultsAt, type Spread } from './deals.ts';
import { ONE_BET } from './endless-table.ts';
import { hintsChance } from './estimate.ts';
import { playerAfter, type Position, turnOf } from './position.ts';
import { isLuckToCome, withAllBets } from './rival-bets.ts';
import { choosesMoves } from './seats.ts';

/** Each rank is the upcard once in so many deals. */
export const DEALS_PER_SET = 13;
/** Steps that spread the deals evenly: one for each rival's cards, and one for their luck. */
const STRIDES = [0.856_674_883_9, 0.733_891_856_6, 0.628_706_721, 0.538_597_257_2];
/** As many as the bets that a reckless rival makes. */
const LUCKS = 9;
const RESULT_COUNT = 7;
/**
 * A trial has every rival play the chart. Each who chooses moves instead, in a last round of three or four, leaves about
 * this share of the player's odds. It was measured by playing such rounds out.
 */
const ODDS_KEPT = 0.865;

const evenly = (deal: number, stride: number): number => (0.5 + deal * STRIDES[stride]!) % 1;

/** One set of everyone's bets, and the player's chance after each list of results, as it is first needed. */
interface Stakes {
  after: AfterRound;
  chances: Float32Array;
}

/**
 * Tries one bet on deal after deal. A deal fixes the upcard and what the player will see of the others' cards. The
 * player's own cards, played as well as they can be, and the dealer's are summed exactly. Every bet meets the same deals.
 */
export class BetTrial {
  readonly bet: number;
  /** The chances after so many deals each. */
  readonly totals: number[] = [0];
  private readonly start: Position;
  private readonly rivals: number[] = [];
  private readonly byLuck: Stakes[] = [];
  private readonly lucks: number;
  private readonly oddsKept: number;
  /** For one deal: the player's chance by the dealer's end, then by their own result. */
  private readonly worth = new Float64Array(RESULT_COUNT * RESULT_COUNT);

  constructor(start: Position, bet: number) {
    this.start = start;
    this.bet = bet;
    this.lucks = isLuckToCome(start, start.toAct) ? LUCKS : 1;
    for (
      let other = playerAfter(start, start.toAct);
      other !== start.toAct;
      other = playerAfter(start, other)
    )
      this.rivals.push(other);
    this.oddsKept = ODDS_KEPT ** this.rivals.filter((rival) => choosesMoves(start, rival)).length;
  }

  /** Over the first so many deals. */
  chance(deals: number): number {
    const { totals } = this;
    while (totals.length <= deals) totals.push(totals.at(-1)! + this.chanceOn(totals.length - 1));
    const chance = totals[deals]! / deals;
    return (chance * this.oddsKept) / (chance * this.oddsKept + 1 - chance);
  }

  private stakesFor(luck: number): Stakes {
    const position = withAllBets(this.start, this.start.toAct, this.bet, (luck + 0.5) / this.lucks);
    const same = this.byLuck.find((each) => each?.after.position.bets.join() === position.bets.join());
    const chances = (): Float32Array => new Float32Array(RESULT_COUNT ** position.playersIn).fill(-1);
    return same ?? { after: new AfterRound(position, hintsChance), chances: chances() };
  }

  private chanceOn(deal: number): number {
    const { table, toAct, button, chips } = this.start;
    const { worth } = this;
    const upcard = Math.min(10, 1 + (deal % DEALS_PER_SET));
    const luck = Math.floor(evenly(deal, 3) * this.lucks);
    const stakes = (this.byLuck[luck] ??= this.stakesFor(luck));
    const { bets } = stakes.after.position;
    const keyOf = (player: number): number => spotKey(upcard, 2 * bets[player]! <= chips[player]!);

    const spreads = this.rivals.map((rival, index) => {
      const { played, dealt } = chartSpot(table, keyOf(rival));
      const sights = turnOf(button, rival) < turnOf(button, toAct) ? played : dealt;
      let [sight, left] = [0, evenly(deal, index)];
      while ((left -= sights[sight]!.chance) > 0 && sight < sights.length - 1) sight++;
      return sights[sight]!.spread;
    });
    const ends = dealerEnds(table, upcard);
    worth.fill(0);
    for (let end = 0; end < ends.length; end++)
      if (ends[end]! > 0) this.add(stakes, spreads, end, 0, 0, ends[end]!);

    const { tree, hands, results } = ownSpot(table, keyOf(toAct));
    const { values } = tree;
    for (let leaf = 0, index = 0; index < results.length; leaf++) {
      let value = 0;
      for (let row = 0; row < worth.length; row += RESULT_COUNT) value += worth[row + results[index++]!]!;
      values[leaf] = value;
    }
    tree.solve();
    let total = 0;
    for (const { node, chance } of hands) total += chance * values[node]!;
    return total;
  }

  /** Adds to `worth` each way in which the rivals from `turn` on can do, if the dealer ends so. */
  private add(
    stakes: Stakes,
    spreads: Spread[],
    end: number,
    turn: number,
    index: number,
    chance: number,
  ): void {
    if (turn < spreads.length) {
      for (const each of spreads[turn]![end]!)
        this.add(stakes, spreads, end, turn + 1, (index + each.result) * RESULT_COUNT, chance * each.chance);
      return;
    }
    const { chances } = stakes;
    if (chances[index]! < 0) this.estimate(stakes, index);
    for (let own = 0; own < RESULT_COUNT; own++)
      this.worth[end * RESULT_COUNT + own]! += chance * chances[index + own]!;
  }

  /** For each of the player's results, beside the rivals' that `index` has as its digits. */
  private estimate({ after, chances }: Stakes, index: number): void {
    const { table, toAct, bets, chips } = after.position;
    const results = resultsAt(table);
    this.rivals.forEach((rival, turn) => {
      const result = Math.floor(index / RESULT_COUNT ** (this.rivals.length - turn)) % RESULT_COUNT;
      after.nets[rival] = (bets[rival]! * results[result]!) / ONE_BET;
    });
    results.forEach((result, own) => {
      const isPossible =
        Math.abs(result) === 2 * ONE_BET
          ? 2 * this.bet <= chips[toAct]!
          : result !== -ONE_BET / 2 || table.rules.surrender;
      after.nets[toAct] = (this.bet * result) / ONE_BET;
      chances[index + own] = isPossible ? after.chance(toAct) : 0;
    });
  }
}
