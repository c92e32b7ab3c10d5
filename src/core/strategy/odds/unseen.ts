import { TEN, TWO, type Points } from './hand.ts';

/** The odds of a card from reshuffled discards, which are taken to be those of a full deck. */
export const reshuffledChance = (card: Points): number => (card === TEN ? 4 / 13 : 1 / 13);

// Place values in the keys. One line of play draws under 32 aces or twos and under 16 of anything else.
const ACE_STEP = 1;
const TWO_STEP = 32;
const SIZE_STEP = 32 * 32;
const highStep = (card: Points): number => 1 << (4 * (card - TWO - 1));

/** The undealt cards plus any hole card. A search draws from it and puts the cards back in reverse order. */
export class Unseen {
  /** By points, so index 0 is unused. */
  readonly counts: Float64Array;
  size: number;
  /** Names how many aces, twos and cards in all have been drawn. */
  lowKey = 0;
  /** Names the cards above two that have been drawn, whatever their order. */
  highKey = 0;
  /** How many of the cards the dealer holds, out of the player's reach. */
  private readonly faceDown: number;
  private drawnFromDiscards = 0;

  constructor(counts: readonly number[], holeCard: boolean) {
    this.faceDown = holeCard ? 1 : 0;
    this.counts = Float64Array.of(0, ...counts);
    this.size = counts.reduce((sum, count) => sum + count, 0);
  }

  /** The sum of all the cards, with aces as 1. */
  points(): number {
    return this.counts.reduce((sum, count, card) => sum + count * card, 0);
  }

  /** The chance that the player draws this card next, before allowing for the peek. */
  chanceOf(card: Points): number {
    return this.shoeIsEmpty() ? reshuffledChance(card) : this.counts[card]! / this.size;
  }

  draw(card: Points): void {
    if (this.shoeIsEmpty()) this.drawnFromDiscards++;
    else this.remove(card, 1);
  }

  putBack(card: Points): void {
    if (this.drawnFromDiscards > 0) this.drawnFromDiscards--;
    else this.remove(card, -1);
  }

  /** Returns the chance of drawing these cards in this order. Put them back even if it is 0. */
  drawAll(cards: readonly Points[]): number {
    let chance = 1;
    for (const card of cards) {
      chance *= this.chanceOf(card);
      this.draw(card);
    }
    return chance;
  }

  putBackAll(cards: readonly Points[]): void {
    for (const card of cards.toReversed()) this.putBack(card);
  }

  private shoeIsEmpty(): boolean {
    return this.size === this.faceDown;
  }

  private remove(card: Points, count: number): void {
    this.counts[card]! -= count;
    this.size -= count;
    this.lowKey += count * SIZE_STEP;
    if (card > TWO) this.highKey += count * highStep(card);
    else this.lowKey += count * (card === TWO ? TWO_STEP : ACE_STEP);
  }
}
