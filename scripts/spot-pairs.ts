import { isBlackjack, type Round, type Spot, spotNet } from '../src/core/engine/index.ts';

/** How one measure of a spot varies, alone and together with the next spot's. */
class PairedMeasure {
  private readonly measure: (spot: Spot) => number;
  private pairs = 0;
  private sum = 0;
  private sumOfSquares = 0;
  private sumOfProducts = 0;

  constructor(measure: (spot: Spot) => number) {
    this.measure = measure;
  }

  add({ spots }: Round): void {
    const first = this.measure(spots[0]!);
    const second = this.measure(spots[1]!);
    this.pairs++;
    this.sum += (first + second) / 2;
    this.sumOfSquares += (first * first + second * second) / 2;
    this.sumOfProducts += first * second;
  }

  get variance(): number {
    return this.sumOfSquares / this.pairs - (this.sum / this.pairs) ** 2;
  }

  get covariance(): number {
    return this.sumOfProducts / this.pairs - (this.sum / this.pairs) ** 2;
  }

  get correlation(): number {
    return this.covariance / this.variance;
  }
}

/** How alike the first two spots fare, over the rounds that it is given. */
export class SpotPairs {
  /** In bets. */
  readonly result = new PairedMeasure((spot) => spotNet(spot) / spot.bet);
  readonly rates = {
    wins: new PairedMeasure((spot) => Number(spotNet(spot) > 0)),
    ties: new PairedMeasure((spot) => Number(spotNet(spot) === 0)),
    losses: new PairedMeasure((spot) => Number(spotNet(spot) < 0)),
    blackjacks: new PairedMeasure((spot) => Number(isBlackjack(spot.hands[0]!))),
  };
  private readonly measures = [this.result, ...Object.values(this.rates)];

  add(round: Round): void {
    for (const measure of this.measures) measure.add(round);
  }
}
