import { MIN_BET } from '../../engine/index.ts';
import { isTactical, usualBet } from './habits.ts';
import { isIn, PLAYER_COUNT, type Position } from './position.ts';
import { SAMPLE_COUNT, type SampleRounds } from './sample-rounds.ts';
import { needsSecondBet } from './tactics.ts';

/** Sets the rounds of one ending far apart among the samples. */
const ROUND_STRIDE = 1237;

/**
 * Plays a position to the end of the tournament on sample rounds. Each method gives one player's share of first
 * place in one ending: 1, 0, or a part for a tie. An ending's number fixes its cards, whatever is bet on them.
 */
export class Endings {
  private readonly samples: SampleRounds;
  private readonly start: Position;
  private readonly player: number;
  /** Used again for every ending. */
  private readonly now: Position;

  constructor(samples: SampleRounds, start: Position, player: number) {
    this.samples = samples;
    this.start = start;
    this.player = player;
    const list = (): Float64Array => new Float64Array(PLAYER_COUNT);
    this.now = { ...start, chips: list(), bets: list(), lastBets: list(), lastNets: list() };
  }

  afterBet(bet: number, ending: number): number {
    this.reset();
    this.now.bets[this.player] = bet;
    this.playRound(ending);
    return this.playOn(ending);
  }

  /** This round's profits are `nets`, by player from `offset`, with `more` for the player. */
  afterRound(nets: Float64Array, offset: number, more: number, ending: number): number {
    this.reset();
    for (let player = 0; player < PLAYER_COUNT; player++)
      this.now.lastNets[player] = nets[offset + player]! + (player === this.player ? more : 0);
    return this.playOn(ending);
  }

  private reset(): void {
    const { now, start } = this;
    now.roundsLeft = start.roundsLeft;
    now.button = start.button;
    for (let player = 0; player < PLAYER_COUNT; player++) {
      now.chips[player] = start.chips[player]!;
      now.bets[player] = start.bets[player]!;
      now.lastBets[player] = start.lastBets[player]!;
      now.lastNets[player] = start.lastNets[player]!;
    }
  }

  /** Makes the bets that are missing, and leaves the profits in `lastNets`. */
  private playRound(ending: number): void {
    const { now, samples } = this;
    const { chips, bets, lastNets } = now;
    const first = ((ending + now.roundsLeft * ROUND_STRIDE) % SAMPLE_COUNT) * PLAYER_COUNT;
    for (let turn = 0; turn < PLAYER_COUNT; turn++) {
      const player = (now.button + turn) % PLAYER_COUNT;
      if (bets[player] !== 0 || !isIn(now, player)) continue;
      bets[player] = usualBet(now, player, samples.luck[first + player]!);
    }
    for (let player = 0; player < PLAYER_COUNT; player++)
      lastNets[player] = bets[player]! * this.resultsFor(player, chips[player]!)[first + player]!;
  }

  private resultsFor(player: number, chips: number): Float32Array {
    const { now, samples } = this;
    if (2 * now.bets[player]! > chips) return samples.withoutSecondBet;
    const leavesChart = now.roundsLeft === 1 && isTactical(now, player) && needsSecondBet(now, player);
    return leavesChart ? samples.withSecondBet : samples.byChart;
  }

  private playOn(ending: number): number {
    const { now } = this;
    const { chips, bets, lastBets, lastNets } = now;
    for (;;) {
      let playersIn = 0;
      for (let player = 0; player < PLAYER_COUNT; player++) {
        const left = chips[player]! + lastNets[player]!;
        chips[player] = left < MIN_BET ? 0 : left;
        lastBets[player] = bets[player]!;
        bets[player] = 0;
        if (left >= MIN_BET) playersIn++;
      }
      if (!isIn(now, this.player)) return 0;
      if (playersIn === 1 || --now.roundsLeft === 0) return this.shareOfFirst();
      do now.button = (now.button + 1) % PLAYER_COUNT;
      while (!isIn(now, now.button));
      this.playRound(ending);
    }
  }

  private shareOfFirst(): number {
    const { chips } = this.now;
    const own = chips[this.player]!;
    let leaders = 0;
    for (let player = 0; player < PLAYER_COUNT; player++) {
      if (chips[player]! > own) return 0;
      if (chips[player] === own) leaders++;
    }
    return 1 / leaders;
  }
}
