import { RandomStream, sha256Hex } from '../../src/core/engine/random.ts';

/** Seeded, so that a fit can be repeated. */
export class Random extends RandomStream {
  constructor(seed: string) {
    super(sha256Hex(seed));
  }

  /** From 0 up to 1. */
  share(): number {
    return (this.below(0x10000) + 0.5) / 0x10000;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }
}
