import {
  createGame,
  type Game,
  inRound,
  play,
  type Round,
  type Rules,
  type SpotBet,
} from '../src/core/engine/index.ts';
import { hint } from '../src/core/strategy/index.ts';

const BET = 10;
const BOTTOMLESS_BALANCE = 1e12;

/** Plays the real engine by the hint, round after round, and keeps the sums that give an edge and its error. */
export class HintPlayer {
  rounds = 0;
  private readonly spots: readonly SpotBet[];
  private game: Game;
  private sum = 0;
  private sumOfSquares = 0;

  constructor(rules: Rules, seed: string, spots = 1) {
    this.spots = Array.from({ length: spots }, () => ({ player: 0, bet: BET }));
    this.game = createGame({ rules, seed, chips: BOTTOMLESS_BALANCE });
  }

  play(rounds: number, onRound?: (round: Round) => void): void {
    const { spots } = this;
    let { game } = this;
    for (let round = 0; round < rounds; round++) {
      const before = game.chips;
      game = play(game, { move: 'deal', spots }).game;
      while (inRound(game)) game = play(game, { move: hint(game) }).game;
      // Spots share the dealer's luck, so the whole round is one sample.
      const net = (game.chips - before) / (BET * spots.length);
      this.sum += net;
      this.sumOfSquares += net * net;
      onRound?.(game.round!);
    }
    this.game = game;
    this.rounds += rounds;
  }

  get houseEdge(): number {
    return -this.sum / this.rounds;
  }

  get standardError(): number {
    return Math.sqrt((this.sumOfSquares / this.rounds - this.houseEdge ** 2) / this.rounds);
  }
}
