import { PACKED_HANDS, type PackedHand } from './hand.ts';
import type { Unseen } from './unseen.ts';

/** The hands valued so far, for whatever `unseen` holds at the time of asking. */
export class KnownValues {
  private readonly unseen: Unseen;
  /** Two levels of small keys are much faster than one key of over 31 bits. */
  private readonly byHighKey = new Map<number, Map<number, number>>();

  constructor(unseen: Unseen) {
    this.unseen = unseen;
  }

  get(hand: PackedHand): number | undefined {
    return this.byHighKey.get(this.unseen.highKey)?.get(this.innerKey(hand));
  }

  /** Returns the value. */
  add(hand: PackedHand, value: number): number {
    const { highKey } = this.unseen;
    let values = this.byHighKey.get(highKey);
    if (!values) this.byHighKey.set(highKey, (values = new Map()));
    values.set(this.innerKey(hand), value);
    return value;
  }

  private innerKey(hand: PackedHand): number {
    return this.unseen.lowKey * PACKED_HANDS + hand;
  }
}
