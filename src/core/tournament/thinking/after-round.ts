import { MIN_BET } from '../../engine/index.ts';
import type { Outcome } from './deals.ts';
import { copyOf, isIn, placesOpen, PLAYER_COUNT, playerAfter, type Position, turnOf } from './position.ts';

/** A player's chance of winning, at the start of a round in which they are still in. */
export type Estimate = (position: Position, player: number) => number;

/** What each way for one round to end is worth. It mirrors the rules in standings.ts, at the speed of a search. */
export class AfterRound {
  /** Its bets are the round's, and may be changed between calls. */
  readonly position: Position;
  readonly next: Position;
  /** Everyone's profit in chips, by player, to be set before each call. */
  readonly nets = new Float64Array(PLAYER_COUNT);
  private readonly estimate: Estimate;
  private readonly places: number;

  constructor(position: Position, estimate: Estimate) {
    this.position = position;
    this.estimate = estimate;
    this.places = placesOpen(position);
    this.next = copyOf(position);
    this.next.roundsFinished++;
    this.next.roundsLeft = Math.max(1, position.roundsLeft - 1);
  }

  chance(player: number): number {
    const { position, next, nets, places } = this;
    const { chips, bets, button, winners } = position;
    const isEnd = position.roundsLeft === 1;
    const own = chips[player]! + nets[player]!;
    let above = 0;
    let level = 0;
    for (let other = 0; other < PLAYER_COUNT; other++) {
      const theirs = chips[other]! + nets[other]!;
      if (theirs > own) above++;
      else if (theirs === own && isIn(position, other)) level++;
    }
    if (own < MIN_BET || (isEnd && (above >= winners || above + level <= winners))) return +(above < winners);

    next.playersIn = 0;
    for (let each = 0; each < PLAYER_COUNT; each++) {
      const left = chips[each]! + nets[each]!;
      let ahead = 0;
      for (let other = 0; places < position.playersIn && other < PLAYER_COUNT; other++) {
        const theirs = chips[other]! + nets[other]!;
        if (theirs > left || (theirs === left && turnOf(button, other) < turnOf(button, each))) ahead++;
      }
      const stays = isEnd ? left === own : left >= MIN_BET && ahead < places;
      if (!stays && each === player) return 0;
      next.playersIn += +stays;
      next.chips[each] = stays ? left : 0;
      next.bets[each] = 0;
      next.lastBets[each] = bets[each]!;
      next.lastNets[each] = nets[each]!;
    }
    next.winners = isEnd ? winners - above : winners;
    if (next.playersIn <= next.winners) return 1;
    next.button = playerAfter(next, button);
    return this.estimate(next, player);
  }

  /** Sets `nets` to an outcome's, with the player's own result so many times over. */
  settle(player: number, { results }: Outcome, times = 1): void {
    const { position, nets } = this;
    for (let turn = 0, each = player; turn < results.length; turn++, each = playerAfter(position, each)) {
      const bet = position.bets[each]!;
      const most = 2 * bet > position.chips[each]! ? 1 : 2;
      const result = results[turn]! * (turn === 0 && Math.abs(results[0]!) === 1 ? times : 1);
      nets[each] = bet * (Math.abs(result) === 2 ? Math.sign(result) * most : result);
    }
  }

  /** The player's chance over all of `outcomes`. */
  average(player: number, outcomes: readonly Outcome[], times = 1): number {
    let chance = 0;
    for (const outcome of outcomes) {
      this.settle(player, outcome, times);
      chance += outcome.chance * this.chance(player);
    }
    return chance;
  }
}
